#include "paths/import/tiled.h"

#include <stdlib.h>

#include "common/base/memory.h"

bool tiled_walk(TiledMap *map, bool (*walk)(TiledMap *map, const void *root, Error *error),
                const void *root, Error *error)
{
    const bool needs_size = map->is_isometric || map->drawing.source->options->fit;
    if (needs_size &&
        fmin(fmin(map->tiles.x, map->tiles.y), fmin(map->tile_size.x, map->tile_size.y)) < 1) {
        return error_set(error, "the map does not give its size and its tiles'");
    }
    if (!walk(map, root, error)) {
        return false;
    }
    map->has_only_polygons = drawing_start_again_for_shapes(&map->drawing);
    return (!map->has_only_polygons || walk(map, root, error)) &&
           drawing_finish(&map->drawing, "polyline", error);
}

void tiled_add_point(TiledObject *object, SvgPoint point)
{
    object->points =
        memory_reserve(object->points, &object->capacity, object->count + 1, sizeof point);
    object->points[object->count++] = point;
}

/* An isometric map measures objects along its two slopes, in heights of a tile. */
static SvgMatrix projection(const TiledMap *map)
{
    if (!map->is_isometric) {
        return svg_shift(0, 0);
    }
    const double across = map->tile_size.x / map->tile_size.y / 2;
    return (SvgMatrix){across, 0.5, -across, 0.5, map->tiles.y * map->tile_size.x / 2, 0};
}

static SvgMatrix fit(const TiledMap *map)
{
    if (!map->drawing.source->options->fit) {
        return svg_shift(0, 0);
    }
    const double slope = (map->tiles.x + map->tiles.y) / 2;
    const SvgPoint tiles = map->is_isometric ? (SvgPoint){slope, slope} : map->tiles;
    return svg_scale(STAGE_WIDTH / (tiles.x * map->tile_size.x),
                     STAGE_HEIGHT / (tiles.y * map->tile_size.y));
}

/* An object turns on the screen, about its own place. */
static SvgMatrix placement(const TiledMap *map, const TiledObject *object)
{
    SvgMatrix shape = projection(map);
    const SvgPoint at = svg_apply(shape, object->at);
    shape.e = 0;
    const SvgMatrix shift = svg_shift(at.x + object->layer_offset.x, at.y + object->layer_offset.y);
    return svg_multiply(svg_multiply(fit(map), shift),
                        svg_multiply(svg_turn(object->degrees), shape));
}

bool tiled_add_object(TiledMap *map, const TiledObject *object, Error *error)
{
    /* Polygons are more often walls than ways. */
    if (object->is_closed && !map->has_only_polygons && !map->drawing.source->options->shapes) {
        drawing_leave_out(&map->drawing, "polygon", object->name);
        return true;
    }
    const SvgMatrix matrix = placement(map, object);
    Path path = {0};
    for (size_t i = 0; object->count > 0 && i < object->count + object->is_closed; i++) {
        const SvgPoint at = object->points[i % object->count];
        if (!drawn_add_node(&path, &(SvgNode){at, at, .out = at}, matrix, error)) {
            free(path.nodes);
            return error_wrap(error, "the object '%.60s'", object->name);
        }
    }
    return drawing_take(&map->drawing, &path, object->name, error);
}

void tiled_tell_of_template(TiledMap *map, const char *file)
{
    drawing_warn(&map->drawing,
                 "an object is left out; if it is a path, detach it from its template", file);
}
