/* The XML sheets of Sparrow and Starling, which Animate and many free art packs use too. */
#include <math.h>

#include "assets_packer/import/names.h"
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

/* `pivot` is in pixels. It is that of the frame before, or NAN, unless this one gives its own. */
static bool read_frame(SheetFrame *frame, const XmlElement *element, double pivot[2], Error *error)
{
    static const char *const keys[KEY_COUNT] = {"x",      "y",      "width",      "height",
                                                "frameX", "frameY", "frameWidth", "frameHeight",
                                                "pivotX", "pivotY"};
    double n[KEY_COUNT] = {[PIVOT_X] = pivot[0], [PIVOT_Y] = pivot[1]};
    for (size_t i = 0; i < KEY_COUNT; i++) {
        if (!xml_number(element, keys[i], 2 * FRAME_SIZE_LIMIT, &n[i], error)) {
            return false;
        }
    }
    pivot[0] = n[PIVOT_X];
    pivot[1] = n[PIVOT_Y];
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
    const SheetBoxes grown = sheet_grow_to_fit(boxes);
    return sheet_set_boxes(&frame->cell, grown, error) &&
           (isnan(pivot[0] + pivot[1]) ||
            sheet_set_pivot(frame, (pivot[0] + grown.left - boxes.left) / grown.frame_width,
                            (pivot[1] + grown.top - boxes.top) / grown.frame_height, error));
}

/* Animate gives a pivot only on the first frame of each animation. */
static bool follows_on(const SpriteSheet *sheet)
{
    const char *name = sheet->frames[sheet->frame_count - 1].name.text;
    const char *before =
        sheet->frame_count > 1 ? sheet->frames[sheet->frame_count - 2].name.text : "";
    return name_same_stem(name, name_numbering(name), before, name_numbering(before));
}

static bool read_frames(SpriteSheet *sheet, const char *path, const XmlElement *root, Error *error)
{
    const char *image = xml_attribute(root, "imagePath");
    sheet_add_image(sheet, image ? image : "");
    double pivot[2] = {NAN, NAN};
    for (const XmlElement *element = root->first_child; element; element = element->next) {
        const char *name = xml_attribute(element, "name");
        if (!xml_is(element, "SubTexture")) {
            continue;
        }
        SheetFrame *frame = sheet_add_frame(sheet, name ? name : "", error);
        if (frame && !follows_on(sheet)) {
            pivot[0] = pivot[1] = NAN;
        }
        if (!frame || !read_frame(frame, element, pivot, error)) {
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
