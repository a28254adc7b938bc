#include "app/games/shared/data_json.h"

#include <assert.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "app/games/shared/data_value.h"
#include "common/base/text.h"

enum { FORMAT_VERSION = 1, SIZE_LIMIT = 1 << 16, VALUE_SIZE = 256 };

static unsigned line_of(JsonBlame blame, const char *text)
{
    char quoted[64];
    snprintf(quoted, sizeof quoted, "\"%s\"", blame.key);
    const char *at = strstr(text, quoted);
    /* From the key's opening quote, each second quote opens the next row. */
    for (unsigned quotes = 0; at && quotes < 2 * blame.row; quotes++) {
        at = strchr(at + 1, '"');
    }
    return at ? text_line_of(text, at) : 1;
}

bool data_json_count(const json_t *value, uint32_t least, uint32_t most, uint32_t *out,
                     Error *error)
{
    const double number = json_number_value(value);
    const bool fits =
        json_is_number(value) && number >= least && number <= most && number == floor(number);
    *out = fits ? (uint32_t)number : 0;
    return fits || error_set(error, "needs a whole number from %u to %u", least, most);
}

/* The version comes first, so that a newer file is not blamed for a key that it is right to
 * have. */
static bool check_keys(json_t *root, const DataField *fields, JsonBlame *blame, Error *error)
{
    uint32_t version = 0;
    blame->key = "version";
    if (!data_json_count(json_object_get(root, "version"), FORMAT_VERSION, FORMAT_VERSION, &version,
                         NULL)) {
        return error_set(error, "must be the number %d", FORMAT_VERSION);
    }
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        blame->key = json_object_iter_key(at);
        size_t index = 0;
        if (strcmp(blame->key, "version") == 0) {
            continue;
        }
        if (!data_find_field(fields, blame->key, &index, error)) {
            return false;
        }
        /* Jansson looks keys up by their exact bytes. */
        if (strcmp(blame->key, fields[index].key) != 0) {
            return error_set(error, "is written '%s'", fields[index].key);
        }
    }
    return true;
}

/* `value` is NULL for a key that is missing, which fails as any wrong value does: by saying what
 * is needed. */
static bool read_value(const DataReader *reader, const DataField *field, const json_t *value,
                       void *item, JsonBlame *blame, Error *error)
{
    if (field->kind == FIELD_CUSTOM) {
        return field->read_json(value, item, blame, error);
    }
    if (field->kind == FIELD_COUNT) {
        return data_json_count(value, (uint32_t)field->low, (uint32_t)field->high,
                               (void *)((char *)item + field->offset), error);
    }
    assert(field->kind == FIELD_CHOICE || (field->kind == FIELD_TEXT && field->high < VALUE_SIZE));
    const char *string = json_is_string(value) ? json_string_value(value) : "";
    if (field->kind == FIELD_TEXT && (!string[0] || strlen(string) > (size_t)field->high)) {
        return error_set(error, "needs text of 1 to %zu bytes", (size_t)field->high);
    }
    char copy[VALUE_SIZE];
    text_copy(copy, sizeof copy, string);
    return data_read_value(reader, field, copy, item, error);
}

static bool read_key(const DataReader *reader, const DataField *field, const json_t *root,
                     void *item, JsonBlame *blame, Error *error)
{
    *blame = (JsonBlame){field->key, 0};
    const json_t *value = json_object_get(root, field->key);
    /* By this, a project's file drops a key of the base's. */
    value = json_is_null(value) ? NULL : value;
    /* A missing key that is needed goes on to its reader, whose error says what to write. */
    if (!value && data_may_lack(reader, field)) {
        return data_fill_in(reader, field, item, error);
    }
    return data_check_since(reader, field->since, error) &&
           read_value(reader, field, value, item, blame, error);
}

/* The file's name with no folder or ending. */
static void set_title(const DataField *field, const char *name, void *item)
{
    const char *slash = strrchr(name, '/');
    char *title = (char *)item + field->offset;
    text_copy(title, (size_t)field->high + 1, slash ? slash + 1 : name);
    title[strcspn(title, ".")] = '\0';
}

static bool parse(const DataReader *reader, const DataField *fields, const char *name,
                  const char *text, void *item, Error *error)
{
    json_error_t fault;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (!root) {
        return error_set(error, "%s:%d: %s", name, fault.line, fault.text);
    }
    JsonBlame blame = {0};
    bool ok = check_keys(root, fields, &blame, error);
    for (const DataField *field = fields; ok && field->key; field++) {
        if (field->kind == FIELD_TITLE) {
            set_title(field, name, item);
        } else {
            ok = read_key(reader, field, root, item, &blame, error);
        }
    }
    if (!ok && blame.row > 0) {
        error_prepend(error, "%s:%u: row %u", name, line_of(blame, text), blame.row);
    } else if (!ok) {
        error_prepend(error, "%s:%u: %s", name, line_of(blame, text), blame.key);
    }
    json_decref(root);
    return ok;
}

bool data_read_json(const DataReader *reader, const DataField *fields, const char *name,
                    Bytes content, void *item, Error *error)
{
    if (content.size > SIZE_LIMIT) {
        return error_set(error, "%s:1: the file may have at most %d bytes", name, SIZE_LIMIT);
    }
    Text text;
    if (!text_decode_json(&text, name, content, error)) {
        return false;
    }
    const bool ok = parse(reader, fields, name, (const char *)text.buffer.data, item, error);
    text_free(&text);
    return ok;
}
