#include "paths/import/import.h"

#include <string.h>

#include "common/formats/xml_tree.h"
#include "paths/import/godot.h"
#include "paths/import/tiled.h"

/* NULL for the formats that a pack can hold. */
static PathReader *reader_of(Bytes content)
{
    Text text;
    if (!text_decode(&text, "", content, NULL)) {
        return NULL;
    }
    const char *start = text.next + strspn(text.next, XML_SPACES);
    PathReader *reader = NULL;
    if (*start == '{') {
        reader = tiled_read_json;
    } else if (*start == '<' && xml_root_is(start, "map")) {
        reader = tiled_read_xml;
    } else if (strncmp(start, "[gd_", strlen("[gd_")) == 0) {
        reader = godot_read;
    }
    text_free(&text);
    return reader;
}

bool path_is_of_level_editor(Bytes content)
{
    return reader_of(content) != NULL;
}

bool path_set_import(PathSet *set, const char *name, Bytes content, const PathReadOptions *options,
                     Error *error)
{
    PathReader *reader = reader_of(content);
    return reader ? path_set_read_by(reader, set, name, content, options, error)
                  : path_set_read_with(set, name, content, options, error);
}
