/* The path editor's model: the open files as paths, and what is selected. No window takes part.
 *
 * An edit changes paths in place and then calls desk_store(), which writes them into their
 * documents and reads those again. Pointers to sheets, paths and studies last until then. */
#pragma once

#include "tools/editors/paths/shape.h"
#include "tools/editors/paths/study.h"
#include "tools/editors/shared/documents.h"

#define NO_PATH SIZE_MAX

/* One file's paths. */
typedef struct Sheet {
    Document *document; /* NULL for a file of the pack */
    const char *name;
    uint64_t revision;
    PathSet set;
    Study *studies; /* one for each path that was read */
    size_t study_count;
    bool touched; /* since it was read */
    bool folded;  /* in the list */
} Sheet;

typedef struct Desk {
    Documents *documents;
    const FishingRules *rules; /* for the sizes of species, and the pack's paths; may be NULL */
    Sheet *sheets;             /* one for each document, in their order */
    size_t sheet_count;
    Sheet *packed; /* the pack's files, which count unless one of the same name is open */
    size_t packed_count;
    uint64_t followed;
    uint64_t changes; /* moves whenever a shape may have */

    /* The current path is one of the current document's, and is selected. */
    const Document *document;
    size_t current;
    bool picked[PATH_NODE_LIMIT]; /* of its nodes */
} Desk;

/* A place among the open paths. Zeroed, it is before the first. */
typedef struct Walk {
    Sheet *sheet;
    Path *path;
    Study *study;
} Walk;

extern const DocumentKind PATH_DOCUMENTS;

void desk_init(Desk *desk, Documents *documents, const FishingRules *rules);
void desk_free(Desk *desk);

/* Reads the documents that have changed. If `line` is not 0, selects the path that has that line of
 * the current one. */
void desk_follow(Desk *desk, unsigned line);

/* At that path of the sheet; beyond its last, only `sheet` is set. */
Walk sheet_walk(Sheet *sheet, size_t index);

/* Each steps on, and is false after the last. The library is the open paths, then the pack's. */
bool desk_next(const Desk *desk, Walk *walk);
bool desk_next_selected(const Desk *desk, Walk *walk);
bool desk_next_in_library(const Desk *desk, Walk *walk);

/* Its `sheet` is the current document's; the rest is NULL if no path is selected. */
Walk desk_current(const Desk *desk);

/* Makes it the current path; with `adding`, the others stay selected. */
void desk_select(Desk *desk, Walk walk, bool adding);
void desk_deselect(Desk *desk, Walk walk);
void desk_select_none(Desk *desk);

size_t desk_picked_count(const Desk *desk);
void desk_pick_all(Desk *desk, bool picked);

/* Round all that is selected; of no width if nothing is. */
Rect desk_bounds(const Desk *desk);

/* Notes that the path has been changed in place, and works its study out again. */
void desk_touch(Desk *desk, Walk walk);

/* False, with every change taken back, if a path could no longer be swum, or a file be read. */
bool desk_store(Desk *desk, Error *error);
void desk_take_back(Desk *desk);

/* For a drag: the first call remembers the selected paths, and each later one puts them back. */
void desk_rewind(Desk *desk);

/* Whether any path of the library but `except` has the name. */
bool desk_has_name(const Desk *desk, const char *name, const Path *except);
PathName desk_free_name(const Desk *desk, const char *wanted);

/* The library's, blurred. */
void desk_heat(const Desk *desk, uint8_t seat_count, Heat *heat);
