/* An XML file as a tree of bounded size. Nothing outside the file is ever read. */
#pragma once

#include "common/base/buffer.h"

#define XML_SPACES " \t\r\n"

enum { XML_DEPTH_LIMIT = 256, XML_ELEMENT_LIMIT = 200000 };

typedef struct XmlElement XmlElement;

struct XmlElement {
    Buffer words; /* its name, then the name and value of each attribute, each with a NUL */
    const char *id;
    unsigned line;
    XmlElement *parent;
    XmlElement *first_child;
    XmlElement *last_child;
    XmlElement *next;
};

typedef struct XmlTree {
    XmlElement *root;
    XmlElement **by_id; /* every element */
    size_t count;
    size_t capacity;
    Buffer style; /* the text of its <style> elements */
} XmlTree;

typedef struct XmlNamespace {
    const char *address;
    const char *prefix; /* that its names get in the tree, whatever the file calls it: "xlink:" */
} XmlNamespace;

typedef struct XmlDialect {
    const char *name; /* for errors: "SVG" */
    /* Up to a zeroed one. The root's own namespace gets no prefix, and any other gets "?:". With
     * NULL, names keep the prefixes that the file gives them. */
    const XmlNamespace *namespaces;
    /* The attributes that hold names, up to a NULL. The others' values go through text_fold(). */
    const char *const *name_attributes;
} XmlDialect;

/* Overwrites what the comments hold with spaces, in place, so that it can do no harm. */
void xml_blank_comments(char *xml);

/* An error holds only the cause, and sets `*line`. Whatever happens, call xml_tree_free(). */
bool xml_tree_read(XmlTree *tree, const char *xml, const XmlDialect *dialect, unsigned *line,
                   Error *error);

/* The same for a whole file, which is UTF-8 or has a byte-order mark. The error names it. */
bool xml_tree_read_file(XmlTree *tree, const char *name, Bytes content, const XmlDialect *dialect,
                        Error *error);
void xml_tree_free(XmlTree *tree);

/* The first element with that id, or NULL. */
const XmlElement *xml_tree_find(const XmlTree *tree, const char *id);

/* Whether the first element of that text has this name, which takes no parsing. */
bool xml_root_is(const char *xml, const char *name);

/* Names are compared in any letter case. */
bool xml_is(const XmlElement *element, const char *name);

/* Each is NULL if it has none of that name. */
const char *xml_attribute(const XmlElement *element, const char *name);
const XmlElement *xml_child(const XmlElement *element, const char *name);

/* Leaves `*out` alone if the attribute is missing. The error gives only its name and the cause. */
bool xml_number(const XmlElement *element, const char *name, double limit, double *out,
                Error *error);
