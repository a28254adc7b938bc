/* An SVG file's XML as a tree of bounded size. Nothing outside the file is ever read. */
#pragma once

#include "common/base/buffer.h"

/* Followed by a keyword of the .path format, whose line it holds. */
#define SVG_MARK "data-reefcade-"

enum { SVG_DEPTH_LIMIT = 256, SVG_ELEMENT_LIMIT = 200000 };

typedef struct SvgElement SvgElement;

struct SvgElement {
    Buffer words; /* its name, then the name and value of each attribute, each with a NUL */
    const char *id;
    unsigned line;
    SvgElement *parent;
    SvgElement *first_child;
    SvgElement *last_child;
    SvgElement *next;
};

typedef struct SvgTree {
    SvgElement *root;
    SvgElement **by_id; /* every element */
    size_t count;
    size_t capacity;
    Buffer style; /* the text of its style sheets */
} SvgTree;

/* Overwrites what the comments hold with spaces, in place, so that it can do no harm. */
void svg_blank_comments(char *xml);

/* An error holds only the cause, and sets `*line`. Whatever happens, call svg_tree_free(). */
bool svg_tree_read(SvgTree *tree, const char *xml, unsigned *line, Error *error);
void svg_tree_free(SvgTree *tree);

/* The first element with that id, or NULL. */
const SvgElement *svg_tree_find(const SvgTree *tree, const char *id);

/* Names are compared in any letter case. */
bool svg_is(const SvgElement *element, const char *name);

/* NULL if it has none of that name. */
const char *svg_attribute(const SvgElement *element, const char *name);

/* Leaves `*out` alone if the attribute is missing or "auto". A percentage is of `whole`. */
bool svg_length(const SvgElement *element, const char *name, double whole, double *out,
                Error *error);
