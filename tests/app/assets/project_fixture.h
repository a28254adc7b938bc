/* A project over the demo pack, watched as the cabinet watches it. Names are within the project. */
#pragma once

#include "app/assets/reload/loose.h"
#include "tests/support/test.h"

enum { WATCHED_GROUP_LIMIT = 16 };

typedef struct WatchedProject {
    const char *name; /* of its scratch folder */
    FilePath path;
    Loose *loose;
    Revision *revision;
    LooseGroup groups[WATCHED_GROUP_LIMIT];
    size_t group_count;
} WatchedProject;

/* Makes the folder and its project.ini, unless they are there. */
void watched_make(WatchedProject *project, const char *name);
void watched_close(WatchedProject *project);

FilePath watched_path(const WatchedProject *project, const char *name);
void watched_save(const WatchedProject *project, const char *name, const char *text);
void watched_save_frame(const WatchedProject *project, const char *name, int32_t width);

/* Looks until the changes are in, and fails unless so many problems stand. Returns the first. */
const Problem *watched_follow(WatchedProject *project, size_t problems);

/* NULL if the base's own group will do. */
const Assets *watched_group(const WatchedProject *project, const char *group);

/* "" if the project leaves that group as it is, or the group has no such data. */
const char *watched_text(const WatchedProject *project, const char *group, const char *name);

/* Fails unless the problem is at that line of that file, and says `part`. */
void watched_check_problem(const WatchedProject *project, const Problem *problem, const char *name,
                           unsigned line, const char *part);
