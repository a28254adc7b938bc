/* A map as a .tmj or .json file. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "paths/import/tiled.h"

static const char *string_of(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}

/* One that is missing is 0. */
static bool read_number(const json_t *object, const char *key, double *out, Error *error)
{
    const json_t *value = json_object_get(object, key);
    *out = json_number_value(value);
    return !value || (json_is_number(value) && fabs(*out) <= TILED_NUMBER_LIMIT) ||
           error_set(error, "'%s' must be a number of at most %d", key, TILED_NUMBER_LIMIT);
}

static bool read_pair(const json_t *object, const char *x, const char *y, SvgPoint *out,
                      Error *error)
{
    return read_number(object, x, &out->x, error) && read_number(object, y, &out->y, error);
}

static bool read_object(TiledMap *map, const json_t *json, SvgPoint offset, Error *error)
{
    const json_t *polygon = json_object_get(json, "polygon");
    const json_t *points = polygon ? polygon : json_object_get(json, "polyline");
    if (!points) {
        if (json_object_get(json, "template") && !json_object_get(json, "gid")) {
            tiled_tell_of_template(map, string_of(json, "template"));
        }
        return true;
    }
    TiledObject object = {string_of(json, "name"), offset, .is_closed = polygon != NULL};
    bool ok = read_pair(json, "x", "y", &object.at, error) &&
              read_number(json, "rotation", &object.degrees, error);
    for (size_t i = 0; ok && i < json_array_size(points); i++) {
        SvgPoint point = {0};
        ok = read_pair(json_array_get(points, i), "x", "y", &point, error);
        tiled_add_point(&object, point);
    }
    ok = ok ? tiled_add_object(map, &object, error)
            : error_wrap(error, "the object '%.60s'", object.name);
    free(object.points);
    return ok;
}

static bool read_layer(TiledMap *map, const json_t *layer, SvgPoint offset, Error *error)
{
    SvgPoint own = {0};
    bool ok = read_pair(layer, "offsetx", "offsety", &own, error);
    offset = (SvgPoint){offset.x + own.x, offset.y + own.y};
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; ok && i < json_array_size(objects); i++) {
        ok = read_object(map, json_array_get(objects, i), offset, error);
    }
    const json_t *layers = json_object_get(layer, "layers");
    for (size_t i = 0; ok && i < json_array_size(layers); i++) {
        ok = read_layer(map, json_array_get(layers, i), offset, error);
    }
    return ok;
}

static bool read_layers(TiledMap *map, const void *root, Error *error)
{
    return read_layer(map, root, (SvgPoint){0}, error);
}

bool tiled_read_json(PathSet *set, const PathSource *source, Text *text, Error *error)
{
    json_error_t problem;
    json_t *root = json_loads(text->next, 0, &problem);
    if (!root) {
        text->line = problem.line > 0 ? (unsigned)problem.line : 1;
        return error_set(error, "cannot be read as a Tiled map: %s", problem.text);
    }
    TiledMap map = {drawing_begin(set, source),
                    .is_isometric = text_is(string_of(root, "orientation"), "isometric")};
    const bool ok =
        (json_is_array(json_object_get(root, "layers")) ||
         error_set(error,
                   "this is JSON, but no Tiled map; paths may be .path, SVG, Tiled, Godot "
                   "or numeric files")) &&
        read_pair(root, "width", "height", &map.tiles, error) &&
        read_pair(root, "tilewidth", "tileheight", &map.tile_size, error) &&
        tiled_walk(&map, read_layers, root, error);
    json_decref(root);
    return ok;
}
