#include "particles/import/designer_file.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/formats/property_list.h"
#include "common/formats/xml_tree.h"

/* Editors differ in how they write the capitals. */
static void keep(json_t *values, const char *key, json_t *value)
{
    char *lower = text_name_key(key);
    json_object_set_new(values, lower, value);
    free(lower);
}

static bool read_plist(DesignerFile *file, Bytes content, Error *error)
{
    json_t *root = property_list_read(file->path, content, error);
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        keep(file->values, json_object_iter_key(at), json_incref(json_object_iter_value(at)));
    }
    json_decref(root);
    return root != NULL;
}

/* <gravity x="1"/> is Cocos's "gravityx", and <speed value="2"/> its "speed". */
static void keep_attributes(json_t *values, const XmlElement *element)
{
    const char *name = (const char *)element->words.data;
    for (const char *at = name + strlen(name) + 1; at < name + element->words.size;) {
        const char *value = at + strlen(at) + 1;
        const char *suffix = text_is(at, "value") ? "" : at;
        if (xml_is(element, "texture")) {
            suffix = text_is(at, "data") ? "ImageData" : "FileName";
        }
        Buffer key = {0};
        buffer_print(&key, "%s%s", name, suffix);
        keep(values, buffer_text(&key), json_string(value));
        buffer_free(&key);
        at = value + strlen(value) + 1;
    }
}

static bool read_pex(DesignerFile *file, Bytes content, Error *error)
{
    const XmlDialect dialect = {"an effect", NULL, (const char *const[]){"name", NULL}};
    XmlTree tree;
    const bool ok = xml_tree_read_file(&tree, file->path, content, &dialect, error);
    for (const XmlElement *child = ok ? tree.root->first_child : NULL; child; child = child->next) {
        keep_attributes(file->values, child);
    }
    xml_tree_free(&tree);
    return ok;
}

bool designer_file_read(DesignerFile *file, const char *path, Bytes content, Error *error)
{
    Text text = {0};
    const bool is_plist =
        property_list_is_binary(content) ||
        (text_decode(&text, path, content, NULL) && xml_root_is(text.next, "plist"));
    text_free(&text);
    *file = (DesignerFile){path, json_object(), !is_plist};
    const bool ok =
        (is_plist ? read_plist : read_pex)(file, content, error) &&
        (json_object_get(file->values, "maxparticles") ||
         error_set(error,
                   "%s: it has no maxParticles, and so is no effect; those that are read are .fx, "
                   "HGE's .psi, Cocos's .plist and Starling's .pex",
                   path));
    if (!ok) {
        json_decref(file->values);
    }
    return ok;
}

const char *designer_file_text(const DesignerFile *file, const char *key)
{
    const char *text = json_string_value(json_object_get(file->values, key));
    return text ? text : "";
}
