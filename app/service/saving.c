#include "app/service/saving.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/reports/reports.h"
#include "common/base/text.h"

typedef struct Saving {
    const char *data_dir;
    const char *books;
    JobResult *result;
} Saving;

static bool is_writable_mount(const char *folder)
{
    struct stat own;
    struct stat above;
    return stat(folder, &own) == 0 && stat(file_path("%s/..", folder).text, &above) == 0 &&
           own.st_dev != above.st_dev && access(folder, W_OK) == 0;
}

/* One that somebody else has mounted. An empty mount point would take the files onto the PC's own
 * disk, and nobody would know. */
static bool find_stick(const ServiceWorkerOptions *options, FilePath *stick)
{
    *stick = file_path("%s", options->usb_folder);
    DIR *entries = opendir(stick->text);
    bool found = false;
    for (const struct dirent *entry; entries && !found && (entry = readdir(entries));) {
        const FilePath inner = file_path("%s/%s", options->usb_folder, entry->d_name);
        found = entry->d_name[0] != '.' && is_writable_mount(inner.text);
        *stick = found ? inner : *stick;
    }
    if (entries) {
        closedir(entries);
    }
    return found || is_writable_mount(stick->text) || (entries && options->usb_folder_is_given);
}

/* FAT writes the size of a file that has been renamed only when all else is written. */
static bool sync_all(const char *folder, Error *error)
{
    const int handle = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const bool ok = (handle >= 0 && syncfs(handle) == 0) ||
                    error_set(error, "%s: cannot sync: %s", folder, strerror(errno));
    close(handle);
    return ok;
}

static bool write_files(void *context, const char *folder)
{
    const Saving *saving = context;
    Error *problem = &saving->result->problem;
    bool ok = false;
    switch (saving->result->job.kind) {
    case JOB_SAVE_BACKUP:
        ok = reports_save_backup(saving->books, folder, problem);
        break;
    case JOB_SAVE_CHECK:
        ok = reports_save_check(saving->books,
                                file_path("%s/" CHECK_REPORT_FILE, saving->data_dir).text, folder,
                                problem);
        break;
    default:
        ok = reports_save(saving->books, folder, problem);
    }
    return ok && sync_all(folder, problem);
}

static void refuse(HelperAnswer *answer, const char *key)
{
    *answer = (HelperAnswer){0};
    text_copy(answer->key, sizeof answer->key, key);
}

bool saving_do(const ServiceWorkerOptions *options, const char *books, HelperWatch *watch,
               JobResult *result)
{
    Saving saving = {options->data_dir, books, result};
    result->answer = (HelperAnswer){0};
    result->problem = (Error){""};
    bool ok = false;
    if (find_stick(options, &result->saved_to)) {
        ok = write_files(&saving, result->saved_to.text);
    } else if (options->system_socket && !options->usb_folder_is_given) {
        ok = helper_write_stick(options->system_socket, write_files, &saving, watch,
                                &result->answer);
    } else {
        refuse(&result->answer, "no_stick");
    }
    /* The second is how SQLite puts it. */
    const char *problem = result->problem.text;
    if (!ok && (strstr(problem, strerror(ENOSPC)) || strstr(problem, "disk is full"))) {
        refuse(&result->answer, "full");
    }
    return ok;
}
