#include "tools/editors/studio/ship/trial_pack.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/pack_file.h"
#include "assets_packer/project/build.h"
#include "common/base/output.h"
#include "tools/pack/draft_check.h"

typedef struct Listener {
    const char *folder;
    PackFindings *findings;
    Job *job;
} Listener;

static bool hear_progress(void *context, const char *action, size_t done, size_t total)
{
    const Listener *listener = context;
    return job_tell(listener->job, action, done, total, NULL);
}

static void hear_notes(void *context, const char *lines)
{
    const Listener *listener = context;
    PackFindings *findings = listener->findings;
    while (*lines) {
        const size_t size = strcspn(lines, "\n");
        Error note;
        error_write(&note, "%.*s", (int)size, lines);
        if (findings->warning_count < FINDING_LIMIT) {
            findings->warnings[findings->warning_count] = problem_of(&note, listener->folder);
        }
        findings->warning_count++;
        lines += size + (lines[size] == '\n');
    }
}

static bool make_scratch(TrialPack *pack, Error *error)
{
    const char *temporary = getenv("TMPDIR");
    FilePath folder =
        file_path("%s/reefcade-studio-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(folder.text)) {
        return error_set(error, "%s: cannot make it: %s", folder.text, strerror(errno));
    }
    pack->scratch = folder;
    pack->path = file_path("%s/trial.pack", folder.text);
    return true;
}

static bool build(TrialPack *pack, const BuildOptions *options, Error *error)
{
    const bool ok = project_read(&pack->project, options->source, NULL, error) &&
                    project_build(&pack->project, options, error);
    /* Or else a build with other keys or another label would keep it as a backup. */
    if (ok) {
        output_mark(options->output, OUTPUT_PACK);
    }
    return ok;
}

bool trial_pack_build(TrialPack *pack, const char *folder, const char *keys, PackFindings *findings,
                      Job *job, Error *error)
{
    Listener listener = {folder, findings, job};
    BuildReport report = {0};
    pack->keys = keys ? file_path("%s", keys) : file_shipped(DEMO_KEYS);
    const BuildOptions options = {folder,
                                  pack->keys.text,
                                  pack->path.text,
                                  .watcher = {hear_progress, hear_notes, &listener},
                                  .check = draft_check_all,
                                  .report = &report};
    findings->warning_count = 0;
    const bool ok =
        (pack->scratch.text[0] || make_scratch(pack, error)) && build(pack, &options, error);
    findings->error = ok ? (Problem){0} : problem_of(error, folder);
    findings->pack_size = report.size;
    return ok;
}

void trial_pack_remove(TrialPack *pack)
{
    if (pack->scratch.text[0]) {
        file_remove_folder(pack->scratch.text);
    }
    *pack = (TrialPack){0};
}
