#include "assets_packer/project/build.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/text_import.h"
#include "assets_packer/project/build_group.h"
#include "assets_packer/project/layers_trace.h"
#include "assets_packer/project/project_files.h"
#include "common/base/memory.h"
#include "common/base/output.h"
#include "common/base/text.h"

typedef struct ProjectBuild {
    Build build;
    BasePack base;
    Removals removals;
    ProjectGroup *groups;
    size_t group_count;
} ProjectBuild;

static bool read_removals(ProjectBuild *job, const char *path, Error *error)
{
    Buffer content = {0};
    Buffer text = {0};
    const bool ok = (!job->removals.path ||
                     error_set(error, "%s and %s: keep only one", job->removals.path, path)) &&
                    file_read(path, TEXT_SIZE_LIMIT, &content, error) &&
                    text_import(&text, path, buffer_bytes(&content), SYNTAX_LINES,
                                job->build.options->encoding, error) &&
                    removals_read(&job->removals, path, buffer_bytes(&text), error) &&
                    removals_match(&job->removals, &job->base, error);
    buffer_free(&content);
    buffer_free(&text);
    return ok;
}

/* Leaves only assets in the source. */
static bool sort_out_files(ProjectBuild *job, Error *error)
{
    SourceTree *source = &job->build.source;
    Buffer notes = {0};
    project_sort_out_files(source, &job->base.file.index, &notes);
    build_tell(&job->build, &notes);
    buffer_free(&notes);
    bool ok = true;
    for (size_t i = source->count; ok && i-- > 0;) {
        const SourceFile *file = &source->files[i];
        if (project_is_removals_file(file->group.text, file->name.text)) {
            ok = read_removals(job, file->path, error);
            source_drop(source, i);
        }
    }
    return ok;
}

static int compare_groups(const void *left, const void *right)
{
    return strcmp(((const ProjectGroup *)left)->name, ((const ProjectGroup *)right)->name);
}

/* The base's groups and the project's, in the order of their names. */
static bool list_groups(ProjectBuild *job, Error *error)
{
    const PackIndex *index = &job->base.file.index;
    const ImportPlan *plan = &job->build.plan;
    job->groups = memory_new(index->group_count + plan->count, sizeof *job->groups);
    for (; job->group_count < index->group_count; job->group_count++) {
        job->groups[job->group_count].name = index->groups[job->group_count].name.text;
    }
    ProjectGroup *group = NULL;
    for (size_t i = 0; i < plan->count; i++) {
        const char *name = plan->items[i].file->group.text;
        if (!group || strcmp(group->items->file->group.text, name) != 0) {
            const PackGroup *packed = pack_index_group(index, name, NULL);
            group = &job->groups[packed ? (size_t)(packed - index->groups) : job->group_count++];
            *group = (ProjectGroup){packed ? packed->name.text : name, .items = &plan->items[i]};
        }
        group->item_count++;
    }
    qsort(job->groups, job->group_count, sizeof *job->groups, compare_groups);
    bool ok = true;
    for (size_t i = 0; ok && i < job->group_count; i++) {
        job->groups[i].base = base_pack_group(&job->base, job->groups[i].name, error);
        ok = job->groups[i].base != NULL;
    }
    return ok;
}

static bool check(const ProjectBuild *job, Error *error)
{
    const Build *build = &job->build;
    const BuildOptions *options = build->options;
    const char *blamed = "";
    Error cause;
    if (build->group_count == 0) {
        return error_set(error, "%s: nothing is left to pack", options->source);
    }
    if (!options->check ||
        options->check(&(Draft){build->groups, build->group_count}, &blamed, &cause)) {
        return true;
    }
    for (size_t i = 0; i < job->group_count; i++) {
        if (text_is(job->groups[i].name, blamed)) {
            layers_trace(&job->groups[i].layers, options->source, &cause);
        }
    }
    return error_set(error, "%s", cause.text);
}

/* The head holds the digest of every chunk. */
static Digest identify(const BasePack *base)
{
    const Bytes content = buffer_bytes(&base->file.content);
    Bytes head = {content.data, 0};
    pack_head_size(content, content.size, &head.size, NULL);
    return digest_of(head);
}

static bool begin(ProjectBuild *job, const Project *project, Error *error)
{
    const char *output = job->build.options->output;
    if (!output_check_apart(output, project->base.text, NULL)) {
        return error_set(error, "%s: is the project's base, and would be lost; name another file",
                         output);
    }
    if (!build_begin(&job->build, project->base_keys.text, error) ||
        !base_pack_open(&job->base, project->base.text, project->base_keys.text, error) ||
        !sort_out_files(job, error)) {
        return false;
    }
    const Digest base = identify(&job->base);
    return build_plan(&job->build, &base, error) && list_groups(job, error);
}

bool project_build(const Project *project, const BuildOptions *options, Error *error)
{
    ProjectBuild job = {.build.options = options};
    bool ok = begin(&job, project, error);
    for (size_t i = 0; ok && i < job.group_count; i++) {
        ok = project_group_build(&job.groups[i], &job.build, &job.removals, error);
    }
    ok = ok && check(&job, error) &&
         build_save(&job.build, options->label ? options->label : project->label.text, error);
    for (size_t i = 0; i < job.group_count; i++) {
        project_group_free(&job.groups[i]);
    }
    free(job.groups);
    build_end(&job.build);
    removals_free(&job.removals);
    base_pack_close(&job.base);
    return ok;
}
