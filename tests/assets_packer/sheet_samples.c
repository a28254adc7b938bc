#include "tests/assets_packer/sheet_samples.h"

#include "common/base/memory.h"

#define KEY(name, type, value) "<key>" name "</key><" type ">" value "</" type ">\n"
#define TEXT(name, value) KEY(name, "string", value)
#define WHOLE(name, value) KEY(name, "integer", value)
#define PLIST(frame, rest)                                                                         \
    "<?xml version='1.0'?>\n<plist><dict>" KEY("frames", "dict", KEY("eel_1.png", "dict", frame))  \
        rest "</dict></plist>"

/* clang-format off */
const SheetSample SHEET_SAMPLES[] = {
    {"sheet.plist",
     PLIST(WHOLE("x", "0") WHOLE("y", "0") WHOLE("width", "3") WHOLE("height", "2")
           KEY("offsetX", "real", "-1") KEY("offsetY", "real", "1")
           WHOLE("originalWidth", "-7") WHOLE("originalHeight", "-8"), "")},
    {"other.plist",
     PLIST(TEXT("frame", "{{4,0},{3,2}}") TEXT("offset", "{-1,1}") "<key>rotated</key><true/>"
           TEXT("sourceColorRect", "{7, 8}") TEXT("sourceSize", "{7,8}"),
           KEY("metadata", "dict", TEXT("textureFileName", "C:\\art\\Sheet.png")))},
    {"sheet.plist",
     PLIST(TEXT("textureRect", "{{4, 0}, {3, 2}}") TEXT("spriteSize", "{3, 2}")
           TEXT("spriteOffset", "{-1, 1}") TEXT("spriteSourceSize", "{7, 8}")
           "<key>textureRotated</key><true/>" KEY("aliases", "array", "<string>fry</string>")
           TEXT("verticesUV", "4 0 6 0 6 3 4 3") TEXT("triangles", "0 1 2 0 2 3"), "")},
    {"sheet.atlas",
     "\r\nsheet.png\r\nsize: 8,8\r\nfilter: Linear,Linear\r\neel\r\n  rotate: true\r\n  xy: 4, 4\r\n"
     "  size: 3, 2\r\n  orig: 7, 8\r\n  offset: 1, 4\r\n  index: 1\r\n"},
    {"sheet.atlas.txt",
     "sheet.png\nsize:8,8\npma:false\nfry\nbounds:0,0,1,1\n\n"
     "sheet.png\neel_1\nbounds:0,4,3,2\noffsets:1,4,7,8\nrotate:180\n"},
    {"sheet.pack",
     "sheet.png\nsize:8,8\neel_1\nbounds:4,0,3,2\noffsets:1,4,7,8\nrotate:270\n"},
    {"sheet.xml",
     "<TextureAtlas imagePath='sheet.png'><SubTexture name='eel_1' x='4' y='0' width='2' height='3' "
     "frameX='-1' frameY='-2' frameWidth='7' frameHeight='8' rotated='true'/></TextureAtlas>"},
    {"sheet.txt",
     "{\"frames\":{\"eel_1\":{\"frame\":{\"x\":4,\"y\":0,\"w\":3,\"h\":2},\"rotated\":true,"
     "\"spriteSourceSize\":{\"x\":1,\"y\":2},\"sourceSize\":{\"w\":7,\"h\":8},"
     "\"verticesUV\":[[4,0],[6,0],[6,3],[4,3]],\"triangles\":[[0,1,2],[0,2,3]]}},"
     "\"meta\":{\"image\":\"sheet.png\"}}"},
};
/* clang-format on */

const size_t SHEET_SAMPLE_COUNT = COUNT_OF(SHEET_SAMPLES);
