/* The pages of an Inkscape document, each of which stands for the stage. */
#pragma once

#include "common/formats/xml_tree.h"
#include "paths/lib/path.h"
#include "paths/lib/svg_space.h"

enum { SVG_PAGE_LIMIT = 1000 };

/* Zeroed, there is only the root's own. */
typedef struct SvgPages {
    SvgBox *boxes; /* in pixels, from the first page's corner */
    size_t count;
    size_t capacity;
} SvgPages;

/* `matrix` takes the root's coordinates to pixels. The error gives only the cause. */
bool svg_pages_read(SvgPages *pages, const XmlElement *root, SvgMatrix matrix, Error *error);
void svg_pages_free(SvgPages *pages);

/* Moves it with the page that holds the most of it. */
void svg_pages_bring_to_stage(const SvgPages *pages, Path *path);
