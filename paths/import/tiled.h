/* The polylines of a Tiled map, whether it is saved as XML or as JSON. */
#pragma once

#include "paths/lib/drawn.h"
#include "paths/lib/read.h"

PathReader tiled_read_xml;
PathReader tiled_read_json;

/* The rest is what those two share. Errors give only the cause. */

enum { TILED_NUMBER_LIMIT = 1000000000 };

typedef struct TiledMap {
    Drawing drawing;
    bool has_only_polygons;
    bool is_isometric;
    SvgPoint tiles;
    SvgPoint tile_size;
} TiledMap;

typedef struct TiledObject {
    const char *name;
    SvgPoint layer_offset;
    SvgPoint at;
    double degrees;
    bool is_closed;
    SvgPoint *points;
    size_t count;
    size_t capacity;
} TiledObject;

/* Calls `walk` to add the map's objects: once, or twice if its polygons turn out to be meant. */
bool tiled_walk(TiledMap *map, bool (*walk)(TiledMap *map, const void *root, Error *error),
                const void *root, Error *error);

void tiled_add_point(TiledObject *object, SvgPoint point);
bool tiled_add_object(TiledMap *map, const TiledObject *object, Error *error);
void tiled_tell_of_template(TiledMap *map, const char *file);
