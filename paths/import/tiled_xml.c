/* A map as a .tmx file. */
#include <stdlib.h>
#include <string.h>

#include "paths/import/tiled.h"

static bool read_pair(const XmlElement *element, const char *x, const char *y, SvgPoint *out,
                      Error *error)
{
    return xml_number(element, x, TILED_NUMBER_LIMIT, &out->x, error) &&
           xml_number(element, y, TILED_NUMBER_LIMIT, &out->y, error);
}

static bool attribute_is(const XmlElement *element, const char *name, const char *value)
{
    const char *given = xml_attribute(element, name);
    return given && text_is(given, value);
}

static bool read_points(TiledObject *object, const char *text, Error *error)
{
    for (const char *at = text + strspn(text, XML_SPACES); *at;) {
        const char *start = at;
        SvgPoint point;
        if (!svg_take_number(&at, &point.x) || !svg_take_number(&at, &point.y)) {
            return error_set(error, "points: '%.40s' is not a point such as 10.5,20", start);
        }
        tiled_add_point(object, point);
    }
    return true;
}

static bool read_object(TiledMap *map, const XmlElement *element, SvgPoint offset, Error *error)
{
    const XmlElement *polygon = xml_child(element, "polygon");
    const XmlElement *shape = polygon ? polygon : xml_child(element, "polyline");
    if (!shape) {
        if (xml_attribute(element, "template") && !xml_attribute(element, "gid")) {
            tiled_tell_of_template(map, xml_attribute(element, "template"));
        }
        return true;
    }
    const char *name = xml_attribute(element, "name");
    const char *points = xml_attribute(shape, "points");
    TiledObject object = {name ? name : "", offset, .is_closed = polygon != NULL};
    const bool ok = read_pair(element, "x", "y", &object.at, error) &&
                    xml_number(element, "rotation", TILED_NUMBER_LIMIT, &object.degrees, error) &&
                    read_points(&object, points ? points : "", error) &&
                    tiled_add_object(map, &object, error);
    free(object.points);
    return ok;
}

/* The objects within a tileset are what its tiles collide with, and are passed over. */
static bool read_layer(TiledMap *map, const XmlElement *layer, SvgPoint offset, Error *error)
{
    SvgPoint own = {0};
    bool ok = read_pair(layer, "offsetx", "offsety", &own, error);
    offset = (SvgPoint){offset.x + own.x, offset.y + own.y};
    for (const XmlElement *child = layer->first_child; ok && child; child = child->next) {
        map->drawing.line = child->line;
        if (xml_is(child, "object")) {
            ok = read_object(map, child, offset, error);
        } else if (xml_is(child, "objectgroup") || xml_is(child, "group")) {
            ok = read_layer(map, child, offset, error);
        }
    }
    return ok;
}

static bool read_layers(TiledMap *map, const void *root, Error *error)
{
    return read_layer(map, root, (SvgPoint){0}, error);
}

bool tiled_read_xml(PathSet *set, const PathSource *source, Text *text, Error *error)
{
    const XmlDialect dialect = {"a Tiled map", NULL,
                                (const char *const[]){"name", "template", NULL}};
    TiledMap map = {.drawing = drawing_begin(set, source)};
    XmlTree tree;
    xml_blank_comments(text->next);
    bool ok = xml_tree_read(&tree, text->next, &dialect, &map.drawing.line, error);
    map.is_isometric = ok && attribute_is(tree.root, "orientation", "isometric");
    ok = ok && read_pair(tree.root, "width", "height", &map.tiles, error) &&
         read_pair(tree.root, "tilewidth", "tileheight", &map.tile_size, error) &&
         tiled_walk(&map, read_layers, tree.root, error);
    text->line = map.drawing.line;
    xml_tree_free(&tree);
    return ok;
}
