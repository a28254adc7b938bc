/* The path editor's model: the open files as paths, and what is selected. No window takes part.
 *
 * An edit changes paths in place and then calls path_model_store(), which writes them into their
 * documents and reads those again. Pointers to files, paths and analyses last until then. */
#pragma once

#include "tools/editors/paths/analysis.h"
#include "tools/editors/paths/shape.h"
#include "tools/editors/shared/documents.h"

#define NO_PATH SIZE_MAX

/* One file's paths. */
typedef struct PathFile {
    Document *document; /* NULL for a file of the pack */
    const char *name;
    uint64_t revision;
    PathSet set;
    PathAnalysis *analyses; /* one for each path that was read */
    size_t analysis_count;
    bool touched; /* since it was read */
    bool folded;  /* in the list */
} PathFile;

typedef struct PathModel {
    Documents *documents;
    const FishingRules *rules; /* for the sizes of species, and the pack's paths; may be NULL */
    PathFile *files;           /* one for each document, in their order */
    size_t file_count;
    PathFile *packed; /* the pack's files, which count unless one of the same name is open */
    size_t packed_count;
    uint64_t followed;
    uint64_t changes; /* moves whenever a shape may have */

    /* The current path is one of the current document's, and is selected. */
    const Document *document;
    size_t current;
    bool picked[PATH_NODE_LIMIT]; /* of its nodes */
} PathModel;

/* A place among the open paths. Zeroed, it is before the first. */
typedef struct PathCursor {
    PathFile *file;
    Path *path;
    PathAnalysis *analysis;
} PathCursor;

extern const DocumentKind PATH_DOCUMENTS;

void model_init(PathModel *model, Documents *documents, const FishingRules *rules);
void path_model_free(PathModel *model);

/* Reads the pack's paths again. Call it once `rules` are those of another group. */
void model_read_pack(PathModel *model);

/* Reads the documents that have changed. If `line` is not 0, selects the path that has that line of
 * the current one. */
void path_model_follow(PathModel *model, unsigned line);

/* At that path of the file; beyond its last, only `file` is set. */
PathCursor file_cursor(PathFile *file, size_t index);

/* Each steps on, and is false after the last. The library is the open paths, then the pack's. */
bool model_next(const PathModel *model, PathCursor *cursor);
bool model_next_selected(const PathModel *model, PathCursor *cursor);
bool model_next_in_library(const PathModel *model, PathCursor *cursor);

/* Its `file` is the current document's; the rest is NULL if no path is selected. */
PathCursor model_current(const PathModel *model);

/* Makes it the current path; with `adding`, the others stay selected. */
void model_select(PathModel *model, PathCursor cursor, bool adding);
void model_deselect(PathModel *model, PathCursor cursor);
void model_select_none(PathModel *model);

size_t model_picked_count(const PathModel *model);
void model_pick_all(PathModel *model, bool picked);

/* Round all that is selected; of no width if nothing is. */
Rect model_bounds(const PathModel *model);

/* Notes that the path has been changed in place, and works its analysis out again. */
void model_touch(PathModel *model, PathCursor cursor);

/* False, with every change taken back, if a path could no longer be swum, or a file be read. */
bool path_model_store(PathModel *model, Error *error);
void model_take_back(PathModel *model);

/* For a drag: the first call remembers the selected paths, and each later one puts them back. */
void model_rewind(PathModel *model);

/* Whether any path of the library but `except` has the name. */
bool model_has_name(const PathModel *model, const char *name, const Path *except);
PathName model_free_name(const PathModel *model, const char *wanted);

/* The library's, blurred. */
void model_heat(const PathModel *model, uint8_t seat_count, Heat *heat);
