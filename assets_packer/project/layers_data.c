#include "assets_packer/project/layers_data.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "common/base/ini_layer.h"
#include "common/base/text.h"

static FilePath base_name(const GroupLayers *layers, const MergedAsset *asset)
{
    return file_path("the base's %s/%s", layers->group, asset->name);
}

static bool layer_ini(const GroupLayers *layers, const MergedAsset *asset, IniOutline *outline,
                      Error *error)
{
    return ini_layer(outline, base_name(layers, asset).text,
                     layers_base_payload(layers, asset->base), asset->own->path, asset->own->data,
                     error);
}

/* It leaves `text` for text_free(), whatever happens. */
static json_t *read_object(Text *text, const char *name, Bytes content, Error *error)
{
    if (!text_decode_json(text, name, content, error)) {
        *text = (Text){0};
        return NULL;
    }
    json_error_t fault;
    json_t *root = json_loads(buffer_text(&text->buffer), JSON_REJECT_DUPLICATES, &fault);
    if (!root) {
        error_write(error, "%s:%d: %s", name, fault.line, fault.text);
    } else if (!json_is_object(root)) {
        error_write(error, "%s:1: only a {...} can be laid over another; see remove.txt", name);
        json_decref(root);
        root = NULL;
    }
    return root;
}

static bool has_key(json_t *object, const char *wanted)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (text_is(json_object_iter_key(at), wanted)) {
            return true;
        }
    }
    return false;
}

static void add_json(Buffer *out, const json_t *value)
{
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    buffer_print(out, "%s", text ? text : "null");
    free(text);
}

/* The project's text stays on its own lines, and each further key of the base follows on one more.
 * Returns the first of those lines. */
static unsigned join_objects(const char *own_text, json_t *own, json_t *base, Buffer *out)
{
    const char *end = strrchr(own_text, '}');
    buffer_add(out, own_text, (size_t)(end - own_text));
    bool needs_comma = json_object_size(own) > 0;
    for (void *at = json_object_iter(base); at; at = json_object_iter_next(base, at)) {
        if (!has_key(own, json_object_iter_key(at))) {
            json_t *key = json_string(json_object_iter_key(at));
            buffer_print(out, "%s\n", needs_comma ? "," : "");
            add_json(out, key);
            buffer_print(out, ": ");
            add_json(out, json_object_iter_value(at));
            json_decref(key);
            needs_comma = true;
        }
    }
    buffer_print(out, "\n}\n");
    return text_line_of(own_text, end) + 1;
}

unsigned layers_json(const char *base_path, Bytes under, const char *own_path, Bytes over,
                     Buffer *out, Error *error)
{
    Text own_text;
    Text base_text = {0};
    json_t *own = read_object(&own_text, own_path, over, error);
    json_t *base = own ? read_object(&base_text, base_path, under, error) : NULL;
    const unsigned line = base ? join_objects(buffer_text(&own_text.buffer), own, base, out) : 0;
    json_decref(own);
    json_decref(base);
    text_free(&own_text);
    text_free(&base_text);
    return line;
}

static unsigned layer_json(const GroupLayers *layers, const MergedAsset *asset, Buffer *out,
                           Error *error)
{
    return layers_json(base_name(layers, asset).text, layers_base_payload(layers, asset->base),
                       asset->own->path, asset->own->data, out, error);
}

bool layers_data(const GroupLayers *layers, const MergedAsset *asset, Buffer *out, Error *error)
{
    if (!name_has_extension(asset->name, ".ini")) {
        return layer_json(layers, asset, out, error) > 0;
    }
    IniOutline outline = {0};
    const bool ok = layer_ini(layers, asset, &outline, error);
    if (ok) {
        ini_outline_write(&outline, out);
    }
    ini_outline_free(&outline);
    return ok;
}

/* As the project would have to write its heading. */
static void name_place(LineOrigin *origin, IniPlace place)
{
    const IniSection *section = place.section;
    char *heading = origin->section.text;
    if (section && section->name[0]) {
        snprintf(heading, sizeof(Name), "[%.100s %.100s]", section->kind, section->name);
    } else if (section && section->number > 1) {
        snprintf(heading, sizeof(Name), "[%.100s %u]", section->kind, section->number);
    } else if (section && section->kind[0]) {
        snprintf(heading, sizeof(Name), "[%.100s]", section->kind);
    }
    text_copy(origin->key.text, sizeof(Name), place.key ? place.key->name : "");
}

static LineOrigin origin_in_layered(const GroupLayers *layers, const MergedAsset *asset,
                                    unsigned line)
{
    LineOrigin origin = {0};
    IniOutline outline = {0};
    if (layer_ini(layers, asset, &outline, NULL)) {
        const IniPlace place = ini_outline_written_at(&outline, line);
        name_place(&origin, place);
        origin.line = place.section ? place.section->line : 0;
        origin.is_own = (place.key ? place.key->line : origin.line) > 0;
        if (origin.is_own && place.key) {
            origin.line = place.key->line;
        }
    }
    ini_outline_free(&outline);
    return origin;
}

static LineOrigin origin_in_base(Bytes text, unsigned line)
{
    IniOutline outline = {0};
    IniPlace place = {0};
    ini_outline_read(&outline, "", text, NULL);
    for (size_t i = 0; i < outline.count && outline.sections[i].line <= line; i++) {
        place = (IniPlace){&outline.sections[i], NULL};
        for (size_t k = 0; k < place.section->key_count; k++) {
            if (place.section->keys[k].line == line) {
                place.key = &place.section->keys[k];
            }
        }
    }
    LineOrigin origin = {0};
    name_place(&origin, place);
    ini_outline_free(&outline);
    return origin;
}

LineOrigin layers_origin(const GroupLayers *layers, const MergedAsset *asset, unsigned line)
{
    if (asset->own && (!asset->is_layered || line == 0)) {
        return (LineOrigin){.is_own = true, .line = line};
    }
    if (name_has_extension(asset->name, ".ini")) {
        return asset->own ? origin_in_layered(layers, asset, line)
                          : origin_in_base(layers_base_payload(layers, asset->base), line);
    }
    Buffer text = {0};
    const bool is_own = asset->own && line < layer_json(layers, asset, &text, NULL);
    buffer_free(&text);
    return (LineOrigin){.is_own = is_own, .line = is_own ? line : 0};
}
