#include "tools/diag/port_advice.h"

#include <fcntl.h>
#include <glob.h>
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#include "common/link/line_check.h"

static const FindingKind BUSY = {"port-busy", GRADE_FAIL,
                                 "{text}, process {process}: end that; if it is the cabinet's "
                                 "service, add --take-over"};
static const FindingKind SHARED = {
    "port-shared", GRADE_WARNING,
    "{text}, process {process}, as well: end that if it reads the port"};
static const FindingKind FORBIDDEN = {"port-forbidden", GRADE_FAIL, "{text}"};
static const FindingKind ABSENT = {"no-port", GRADE_FAIL,
                                   "there is no port {text}: check the board's power and its USB "
                                   "cable, and look in /dev/serial/by-id"};

/* Any user may read this list, unlike another's open files. */
static long find_locker(const struct stat *port)
{
    const FilePath place = file_path(" %02x:%02x:%ju ", major(port->st_dev), minor(port->st_dev),
                                     (uintmax_t)port->st_ino);
    FILE *locks = fopen("/proc/locks", "re");
    long process = 0;
    for (char line[256]; locks && process == 0 && fgets(line, sizeof line, locks);) {
        char *found = strstr(line, place.text);
        /* A line with an arrow is a process that waits for the lock. The id is the word before the
         * file. */
        if (found && !strstr(line, "->")) {
            *found = '\0';
            process = strtol(strrchr(line, ' '), NULL, 10);
        }
    }
    if (locks) {
        fclose(locks);
    }
    return process;
}

/* The newest, for one that takes no lock, such as a terminal program or a modem manager. */
static long find_opener(const char *port)
{
    FilePath device;
    glob_t files = {0};
    long process = 0;
    if (realpath(port, device.text) && glob("/proc/[0-9]*/fd/*", 0, NULL, &files) == 0) {
        for (size_t i = 0; i < files.gl_pathc; i++) {
            FilePath target = {""};
            const long owner = strtol(files.gl_pathv[i] + strlen("/proc/"), NULL, 10);
            if (owner > process && owner != getpid() &&
                readlink(files.gl_pathv[i], target.text, PATH_MAX - 1) > 0 &&
                strcmp(target.text, device.text) == 0) {
                process = owner;
            }
        }
    }
    globfree(&files);
    return process;
}

static void name_holder(const char *port, long process, const FindingKind *kind, Findings *advice)
{
    char name[32] = "another program";
    FILE *file = fopen(file_path("/proc/%ld/comm", process).text, "re");
    if (file && fgets(name, sizeof name, file)) {
        name[strcspn(name, "\n\033")] = '\0';
    }
    if (file) {
        fclose(file);
    }
    findings_add_text(
        advice, kind == &BUSY ? "connection" : "port", kind, VALUES({"process", .number = process}),
        file_path("%s is %sheld by %s", port, kind == &BUSY ? "busy, " : "", name).text);
}

static void name_group(const char *port, const struct stat *status, Findings *advice)
{
    const struct group *group = getgrgid(status->st_gid);
    const struct passwd *user = getpwuid(geteuid());
    const FilePath remedy =
        group && user && status->st_gid != 0 && status->st_mode & S_IWGRP
            ? file_path("join its group with 'sudo usermod -aG %s %s', and log in again",
                        group->gr_name, user->pw_name)
            : file_path("use sudo, since it has no group to join");
    findings_add_text(advice, "connection", &FORBIDDEN, NULL,
                      file_path("%s is forbidden to this user: %s", port, remedy.text).text);
}

static void examine(const char *port, bool unopened, Findings *advice)
{
    struct stat status;
    if (stat(port, &status) != 0 || !S_ISCHR(status.st_mode)) {
        return;
    }
    if (faccessat(AT_FDCWD, port, R_OK | W_OK, AT_EACCESS) != 0) {
        name_group(port, &status, advice);
        return;
    }
    long process = find_locker(&status);
    if (process == 0 && unopened) {
        process = find_opener(port);
    }
    if (process > 0 && process != getpid()) {
        name_holder(port, process, &BUSY, advice);
    }
}

/* A second reader takes some of the board's frames, or all. */
static void name_sharer(const FilePath *board, Findings *findings)
{
    const Finding *first = &findings->items[0];
    const bool is_found = first->kind && first->kind->grade == GRADE_PASS;
    const char *port = is_found ? first->text : board->text;
    const bool lacks_frames = findings_grade(findings, "line") == GRADE_FAIL ||
                              first->kind == &LINE_FINDINGS[LINE_NO_ANSWER] ||
                              first->kind == &LINE_FINDINGS[LINE_DEAF];
    /* Whoever has made a pseudo-terminal may well hold it open. */
    FilePath device;
    const long process =
        lacks_frames && realpath(port, device.text) && !strstr(device.text, "/pts/")
            ? find_opener(port)
            : 0;
    if (process > 0) {
        name_holder(port, process, &SHARED, findings);
    }
}

void port_advise(const DiagOptions *options, const FilePath *board, Findings *findings)
{
    name_sharer(board, findings);
    const FindingKind *kind = findings->count == 1 ? findings->items[0].kind : NULL;
    const bool unopened = kind == &LINE_FINDINGS[LINE_NO_PORT];
    const bool searched = board_is_searched(board);
    /* A search tells only of the last port that it could open. */
    const bool passed_by = searched && (kind == &LINE_FINDINGS[LINE_NO_ANSWER] ||
                                        kind == &LINE_FINDINGS[LINE_SWAPPED] ||
                                        kind == &LINE_FINDINGS[LINE_WRONG_DEVICE]);
    if (!unopened && !passed_by) {
        return;
    }
    Findings advice = {0};
    glob_t ports = {0};
    if (searched && glob(options->ports.text, GLOB_BRACE, NULL, &ports) == 0) {
        for (size_t i = 0; i < ports.gl_pathc; i++) {
            examine(ports.gl_pathv[i], unopened, &advice);
        }
    } else if (!searched && file_exists(board->text)) {
        examine(board->text, unopened, &advice);
    } else {
        findings_add_text(&advice, "connection", &ABSENT, NULL,
                          searched ? options->ports.text : board->text);
    }
    globfree(&ports);
    if (advice.count > 0) {
        *findings = advice;
    } else if (passed_by) {
        findings->count = 0;
        findings_add_text(findings, "connection", &LINE_FINDINGS[LINE_NO_ANSWER], NULL,
                          file_path("the board is on none of %s", options->ports.text).text);
    }
}
