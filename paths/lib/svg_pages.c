#include "paths/lib/svg_pages.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "paths/lib/bake.h"

enum { SAMPLE_COUNT = 64 };

static bool read_page(const XmlElement *page, SvgMatrix matrix, SvgBox *out, Error *error)
{
    const double limit = 1e9;
    SvgBox box = {0};
    const bool ok = xml_number(page, "x", limit, &box.corner.x, error) &&
                    xml_number(page, "y", limit, &box.corner.y, error) &&
                    xml_number(page, "width", limit, &box.size.x, error) &&
                    xml_number(page, "height", limit, &box.size.y, error);
    /* Inkscape measures pages from the root's viewport, wherever the view box starts. */
    *out = (SvgBox){{box.corner.x * matrix.a, box.corner.y * matrix.d},
                    {box.size.x * matrix.a, box.size.y * matrix.d}};
    return ok || error_wrap(error, "the page on line %u", page->line);
}

bool svg_pages_read(SvgPages *pages, const XmlElement *root, SvgMatrix matrix, Error *error)
{
    pages->count = 0;
    const XmlElement *view = xml_child(root, "sodipodi:namedview");
    for (const XmlElement *page = view ? view->first_child : NULL; page; page = page->next) {
        if (!xml_is(page, "inkscape:page")) {
            continue;
        }
        if (pages->count == SVG_PAGE_LIMIT) {
            return error_set(error, "it has more than %d pages", SVG_PAGE_LIMIT);
        }
        pages->boxes =
            memory_reserve(pages->boxes, &pages->capacity, pages->count + 1, sizeof(SvgBox));
        if (!read_page(page, matrix, &pages->boxes[pages->count++], error)) {
            return false;
        }
    }
    return true;
}

void svg_pages_free(SvgPages *pages)
{
    free(pages->boxes);
    *pages = (SvgPages){0};
}

static unsigned count_within(SvgBox box, const Vec2 *samples)
{
    unsigned count = 0;
    for (const Vec2 *at = samples; at < samples + SAMPLE_COUNT; at++) {
        count += at->x >= box.corner.x && at->x <= box.corner.x + box.size.x &&
                 at->y >= box.corner.y && at->y <= box.corner.y + box.size.y;
    }
    return count;
}

void svg_pages_bring_to_stage(const SvgPages *pages, Path *path)
{
    if (pages->count < 2) {
        return;
    }
    Vec2 samples[SAMPLE_COUNT];
    BakedPath baked = path_bake(path);
    for (unsigned i = 0; i < SAMPLE_COUNT; i++) {
        samples[i] = path_pose_at(&baked, baked.length * (float)i / (SAMPLE_COUNT - 1)).at;
    }
    path_free_baked(&baked);
    SvgPoint corner = {0};
    unsigned most = 0;
    for (size_t i = 0; i < pages->count; i++) {
        const unsigned count = count_within(pages->boxes[i], samples);
        corner = count > most ? pages->boxes[i].corner : corner;
        most = count > most ? count : most;
    }
    for (size_t i = 0; i < path->node_count; i++) {
        Vec2 *points[] = {&path->nodes[i].at, &path->nodes[i].in, &path->nodes[i].out};
        for (size_t k = 0; k < COUNT_OF(points); k++) {
            const float limit = PATH_COORDINATE_LIMIT;
            *points[k] = (Vec2){(float)fmin(fmax(points[k]->x - corner.x, -limit), limit),
                                (float)fmin(fmax(points[k]->y - corner.y, -limit), limit)};
        }
    }
}
