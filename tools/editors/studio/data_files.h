/* The INI files of a project as its games read them: each laid over the base's. They follow the
 * workspace's text, mistakes and all, and so are ahead of what the game has taken. */
#pragma once

#include "app/games/shared/schema.h"
#include "assets_packer/project/removals.h"
#include "common/base/ini_outline.h"
#include "tools/editors/studio/workspace.h"

enum { ITEM_NAME_SIZE = 64 };

/* One file. What is taken from its outlines lasts until data_files_tidy(), even if it is edited. */
typedef struct DataSource {
    char group[ITEM_NAME_SIZE];
    char file[ITEM_NAME_SIZE];
    Document *document; /* NULL if it cannot be read */
    IniOutline base;    /* empty if the base has none, or that is removed */
    IniOutline own;
    IniOutline layered; /* the last that could be made */
    Error fault;        /* why the present text makes none; empty if it does */
    uint64_t revision;
    uint64_t removals_revision;
} DataSource;

/* Set the first two, and zero the rest. */
typedef struct DataFiles {
    Workspace *workspace;
    BasePack *base;
    Document *removals_document;
    uint64_t removals_revision;
    Removals removals;
    DataSource **sources;
    size_t source_count;
    size_t source_capacity;
    IniOutline *retired;
    size_t retired_count;
    size_t retired_capacity;
} DataFiles;

/* One section. The first three strings are constants, or else must outlast it. */
typedef struct Item {
    const char *group; /* "fishing" */
    const char *file;  /* "data/species.ini" */
    const char *kind;  /* "species" */
    char name[ITEM_NAME_SIZE];
    unsigned number; /* of one with no name, as IniSection has it; 0 is taken as 1 */
} Item;

/* Opens every INI file of every schema, so that even another program's first save can be undone. */
void data_files_watch(DataFiles *data);

void data_files_free(DataFiles *data);

/* Frees the outlines that edits have replaced. Call it between passes. */
void data_files_tidy(DataFiles *data);

/* Up to date. It lasts as long as `data`. */
const DataSource *data_source(DataFiles *data, const char *group, const char *file);

/* Any data file as the base has it. NULL if it has none, or the project removes it. */
const Bytes *data_base_text(DataFiles *data, const char *group, const char *file);

/* That of a game's group or of the cabinet's, or NULL. */
const DataSchema *data_schema_of(const char *group);

/* Whether a key or a section that came with that version of the rules can be used. Over the pack of
 * an older release, some cannot. */
bool data_allows(DataFiles *data, const char *group, uint32_t since);

/* The item of that kind and name, or of that section, in the same file as `like`. */
Item item_named(const Item *like, const char *name);
Item item_of_section(const Item *like, const IniSection *section);

bool item_is(const Item *item, const Item *other);

/* What the schema says of it, or NULL. */
const DataSection *item_schema(const Item *item);

/* As the game would read it, or NULL if there is none. */
const IniSection *item_section(DataFiles *data, const Item *item);

/* The `index`th of the kind of `like`, or NULL beyond the last. */
const IniSection *item_at(DataFiles *data, const Item *like, size_t index);

/* The key's value; failing that its default; failing that "". */
const char *item_value(DataFiles *data, const Item *item, const char *key);

/* The same as a number, or 0. */
float item_number(DataFiles *data, const Item *item, const char *key);

/* The key's value in the base, or NULL. */
const char *item_base_value(DataFiles *data, const Item *item, const char *key);
