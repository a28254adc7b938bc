/* The XML sheets of Sparrow and Starling, which Animate and many free art packs use too. */
#include <math.h>

#include "assets_packer/import/sheet_formats.h"
#include "common/base/text.h"
#include "common/formats/xml_tree.h"

enum {
    X,
    Y,
    WIDTH,
    HEIGHT,
    FRAME_X,
    FRAME_Y,
    FRAME_WIDTH,
    FRAME_HEIGHT,
    PIVOT_X,
    PIVOT_Y,
    KEY_COUNT
};

static bool read_frame(SheetFrame *frame, const XmlElement *element, Error *error)
{
    static const char *const keys[KEY_COUNT] = {"x",      "y",      "width",      "height",
                                                "frameX", "frameY", "frameWidth", "frameHeight",
                                                "pivotX", "pivotY"};
    double n[KEY_COUNT] = {[PIVOT_X] = NAN, [PIVOT_Y] = NAN};
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (!xml_number(element, keys[i], 2 * FRAME_SIZE_LIMIT, &n[i], error)) {
            return false;
        }
    }
    const char *rotated = xml_attribute(element, "rotated");
    frame->cell.turns = rotated && text_is(rotated, "true");
    /* Its width and height are as it lies in the image. */
    const double width = round(n[frame->cell.turns ? HEIGHT : WIDTH]);
    const double height = round(n[frame->cell.turns ? WIDTH : HEIGHT]);
    const SheetBoxes boxes = {round(n[X]),
                              round(n[Y]),
                              width,
                              height,
                              round(-n[FRAME_X]),
                              round(-n[FRAME_Y]),
                              n[FRAME_WIDTH] > 0 ? round(n[FRAME_WIDTH]) : width,
                              n[FRAME_HEIGHT] > 0 ? round(n[FRAME_HEIGHT]) : height};
    return sheet_set_boxes(&frame->cell, boxes, error) &&
           (isnan(n[PIVOT_X] + n[PIVOT_Y]) ||
            sheet_set_pivot(frame, n[PIVOT_X] / boxes.frame_width, n[PIVOT_Y] / boxes.frame_height,
                            error));
}

static bool read_frames(SpriteSheet *sheet, const char *path, const XmlElement *root, Error *error)
{
    const char *image = xml_attribute(root, "imagePath");
    sheet_add_image(sheet, image ? image : "");
    for (const XmlElement *element = root->first_child; element; element = element->next) {
        const char *name = xml_attribute(element, "name");
        if (!xml_is(element, "SubTexture")) {
            continue;
        }
        SheetFrame *frame = sheet_add_frame(sheet, name ? name : "", error);
        if (!frame || !read_frame(frame, element, error)) {
            return error_wrap(error, "%s:%u", path, element->line);
        }
    }
    sheet->unread = sheet->frame_count == 0 ? UNREAD_SHEET : UNREAD_NOTHING;
    return true;
}

bool sheet_read_sparrow(SpriteSheet *sheet, const char *path, Bytes content, Error *error)
{
    const char *text = (const char *)content.data;
    if (xml_root_is(text, "dragonBones") || xml_root_is(text, "skeleton")) {
        sheet->unread = UNREAD_SKELETON;
    } else if (xml_root_is(text, "particleEmitterConfig")) {
        sheet->unread = UNREAD_EFFECT;
    }
    if (!xml_root_is(text, "TextureAtlas")) {
        return true;
    }
    const XmlDialect dialect = {"a sheet", NULL, (const char *const[]){"name", "imagePath", NULL}};
    XmlTree tree;
    const bool ok = xml_tree_read_file(&tree, path, content, &dialect, error) &&
                    read_frames(sheet, path, tree.root, error);
    xml_tree_free(&tree);
    return ok;
}
