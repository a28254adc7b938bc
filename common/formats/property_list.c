#include "common/formats/property_list.h"

#include <plist/plist.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/formats/xml_tree.h"

static const char BINARY_MARK[] = "bplist00";

static json_t *convert(plist_t node, unsigned depth);

bool property_list_is_binary(Bytes content)
{
    return content.size >= strlen(BINARY_MARK) &&
           memcmp(content.data, BINARY_MARK, strlen(BINARY_MARK)) == 0;
}

static json_t *convert_dictionary(plist_t node, unsigned depth)
{
    json_t *object = json_object();
    plist_dict_iter place = NULL;
    plist_dict_new_iter(node, &place);
    for (plist_t value = node; value;) {
        char *key = NULL;
        plist_dict_next_item(node, place, &key, &value);
        if (key && value) {
            json_object_set_new_nocheck(object, key, convert(value, depth + 1));
        }
        free(key);
    }
    free(place);
    return object;
}

static json_t *convert_array(plist_t node, unsigned depth)
{
    json_t *array = json_array();
    for (uint32_t i = 0; i < plist_array_get_size(node); i++) {
        json_array_append_new(array, convert(plist_array_get_item(node, i), depth + 1));
    }
    return array;
}

static json_t *convert(plist_t node, unsigned depth)
{
    uint8_t truth = 0;
    uint64_t whole = 0;
    double real = 0;
    json_t *value = NULL;
    switch (depth < XML_DEPTH_LIMIT ? plist_get_node_type(node) : PLIST_NONE) {
    case PLIST_DICT:
        return convert_dictionary(node, depth);
    case PLIST_ARRAY:
        return convert_array(node, depth);
    case PLIST_BOOLEAN:
        plist_get_bool_val(node, &truth);
        return json_boolean(truth);
    case PLIST_UINT:
        plist_get_uint_val(node, &whole);
        return json_integer((json_int_t)whole);
    case PLIST_REAL:
        plist_get_real_val(node, &real);
        value = json_real(real);
        break;
    case PLIST_STRING:
        value = json_string(plist_get_string_ptr(node, NULL));
        break;
    default:
        break;
    }
    return value ? value : json_null();
}

/* libplist tells neither the line of a mistake nor its cause, and has no limit of depth. */
static bool read_xml(plist_t *root, const char *name, Bytes content, Error *error)
{
    const XmlDialect dialect = {"a property list", NULL, (const char *const[]){NULL}};
    XmlTree tree;
    Text text = {0};
    const bool ok = xml_tree_read_file(&tree, name, content, &dialect, error) &&
                    text_decode(&text, name, content, error);
    xml_tree_free(&tree);
    if (ok) {
        plist_from_xml(text.next, (uint32_t)strlen(text.next), root);
    }
    text_free(&text);
    return ok;
}

json_t *property_list_read(const char *name, Bytes content, Error *error)
{
    plist_t root = NULL;
    if (content.size > TEXT_SIZE_LIMIT) {
        error_write(error, "%s: is over the limit of %d MiB", name, TEXT_SIZE_LIMIT >> 20);
        return NULL;
    }
    if (property_list_is_binary(content)) {
        plist_from_bin((const char *)content.data, (uint32_t)content.size, &root);
    } else if (!read_xml(&root, name, content, error)) {
        return NULL;
    }
    if (!root) {
        error_write(error, "%s: the property list is damaged: a key or a value is out of place",
                    name);
        return NULL;
    }
    json_t *json = convert(root, 0);
    plist_free(root);
    return json;
}
