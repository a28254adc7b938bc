/* project.ini, which marks a folder as a project and names the pack that it lies over.
 * docs/projects.md has the format. */
#pragma once

#include "assets_packer/format/record.h"
#include "common/base/file.h"

#define PROJECT_FILE "project.ini"
#define PROJECT_REMOVALS_FILE "remove.txt"
#define PROJECT_DEMO_BASE "demo"

/* The paths are ready to open: they are the demo's own, or begin with the project's folder. */
typedef struct Project {
    FilePath base;
    FilePath base_keys;
    bool is_over_demo;
    Name label;
} Project;

/* The path of a file at the top of the folder, in whatever letter case it was saved. */
FilePath project_find_file(const char *folder, const char *name);

bool project_exists(const char *folder);

/* `encoding` is that of --encoding, or NULL. An error names the file and the line. */
bool project_read(Project *project, const char *folder, const char *encoding, Error *error);

/* The same from the text of the file `path`, from whose folder the paths in it are taken. */
bool project_parse(Project *project, const char *path, Bytes text, Error *error);

/* Sets the base as a command line gives it. `keys` may be NULL only for PROJECT_DEMO_BASE. */
void project_set_base(Project *project, const char *base, const char *keys);
