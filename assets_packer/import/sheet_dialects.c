#include "assets_packer/import/sheet_dialects.h"

#include <string.h>

#include "common/base/text.h"

static json_t *take_value(const char **cursor, const char *end)
{
    json_error_t place;
    json_t *value = json_loadb(*cursor, (size_t)(end - *cursor),
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &place);
    *cursor += place.position;
    return value;
}

/* Within a valid object, takes the next key and stops at its value. NULL at the object's end. */
static json_t *take_key(const char **cursor, const char *end)
{
    *cursor += strcspn(*cursor, "\"}");
    json_t *key = **cursor == '"' ? take_value(cursor, end) : NULL;
    *cursor += strspn(*cursor, ": \t\r\n");
    return key;
}

static json_t *list_members(const char *cursor, const char *end)
{
    json_t *frames = json_array();
    for (json_t *name; (name = take_key(&cursor, end));) {
        json_t *frame = take_value(&cursor, end);
        json_object_set_new(frame, "filename", name);
        json_array_append_new(frames, frame);
    }
    return frames;
}

/* Jansson keeps only the last of two equal keys, which would lose a frame in silence and shift the
 * numbers that tags count by. So a hash of frames is read from the text, member by member. */
static json_t *list_hashed_frames(const char *cursor, const char *end)
{
    json_t *frames = NULL;
    for (json_t *key; (key = take_key(&cursor, end));) {
        if (strcmp(json_string_value(key), "frames") == 0 && *cursor == '{') {
            json_decref(frames);
            frames = list_members(cursor, end);
        }
        json_decref(key);
        json_decref(take_value(&cursor, end));
    }
    return frames;
}

static bool has_frames(json_t *object)
{
    json_t *frames = json_object_get(object, "frames");
    json_t *first = json_is_array(frames) ? json_array_get(frames, 0)
                                          : json_object_iter_value(json_object_iter(frames));
    /* An exporter's own marks count too, so that a sheet with bad frames is an error and not
     * data. */
    json_t *meta = json_object_get(object, "meta");
    return json_object_get(json_object_get(first, "frame"), "w") ||
           (frames && json_object_get(meta, "image") && json_object_get(meta, "app"));
}

/* False if it is no sheet. */
static bool reshape(json_t *root, Bytes text)
{
    if (!has_frames(root)) {
        return has_frames(json_array_get(json_object_get(root, "textures"), 0));
    }
    json_t *frames = json_object_get(root, "frames");
    const char *start = (const char *)text.data;
    frames =
        json_is_object(frames) ? list_hashed_frames(start, start + text.size) : json_incref(frames);
    /* A single sheet is given the shape of a multipack, so that one reader serves both. */
    json_t *image = json_object_get(json_object_get(root, "meta"), "image");
    json_object_set_new(root, "textures",
                        json_pack("[{soso*}]", "frames", frames, "image", json_incref(image)));
    return true;
}

static bool has_both(const json_t *root, const char *key, const char *other)
{
    return json_object_get(root, key) && json_object_get(root, other);
}

static Unread unread_kind_of(const json_t *root)
{
    /* Spine's, DragonBones' and Cocos Studio's. */
    if (has_both(root, "bones", "skeleton") || has_both(root, "bones", "slots") ||
        json_object_get(root, "armature") || json_object_get(root, "armature_data")) {
        return UNREAD_SKELETON;
    }
    /* Lottie's, Egret's and Animate's. */
    if (has_both(root, "fr", "layers") || has_both(root, "mc", "res") ||
        has_both(root, "AN", "SD") || has_both(root, "ANIMATION", "SYMBOL_DICTIONARY")) {
        return UNREAD_ANIMATION;
    }
    /* DragonBones', Animate's, Egret's and EaselJS's. */
    const bool is_sheet =
        json_object_get(root, "SubTexture") || json_object_get(root, "ATLAS") ||
        has_both(json_array_get(json_object_get(root, "frames"), 0), "filename", "x") ||
        has_both(root, "frames", "file") || has_both(root, "frames", "images");
    return is_sheet ? UNREAD_SHEET : UNREAD_NOTHING;
}

static bool parse(json_t **sheet, Unread *unread, Bytes text, json_error_t *problem)
{
    json_t *root = json_loadb((const char *)text.data, text.size, 0, problem);
    if (root && reshape(root, text)) {
        *sheet = root;
        return true;
    }
    bool parsed = root != NULL;
    *unread = unread_kind_of(root);
    json_decref(root);
    return parsed;
}

static bool mentions(Bytes text, const char *word)
{
    return text.size > 0 && memmem(text.data, text.size, word, strlen(word));
}

/* JSON that cannot be parsed is an error only if it was meant as a sheet. Any other is data. */
static bool resembles_sheet(Bytes text)
{
    return mentions(text, "frames") &&
           (mentions(text, "spriteSourceSize") ||
            (mentions(text, "\"frame\"") && mentions(text, "\"meta\"")));
}

bool sheet_dialect_read(json_t **sheet, Unread *unread, const char *path, Bytes content,
                        Error *error)
{
    *sheet = NULL;
    Text text;
    if (!text_decode_json(&text, path, content, error)) {
        return false;
    }
    json_error_t problem;
    Bytes decoded = buffer_bytes(&text.buffer);
    bool ok = parse(sheet, unread, decoded, &problem) || !resembles_sheet(decoded) ||
              error_set(error, "%s:%d: not a usable sheet: %s", path, problem.line, problem.text);
    text_free(&text);
    return ok;
}
