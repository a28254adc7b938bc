#include "assets_packer/import/unread.h"

#include <stdio.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "common/base/memory.h"

static const struct {
    const char *extensions;
    const char *advice;
} KINDS[] = {
    [UNREAD_NOTHING] = {"", ""},
    [UNREAD_PICTURE] =
        {" .astc .avif .bmp .ccz .dds .heic .jxl .kra .ktx .ktx2 .pkm .psb .psd .pvr "
         ".tga .tif .tiff .webp .xcf ",
         "a picture of a kind that is not read; export it as PNG, JPEG or GIF"},
    [UNREAD_SHEET] =
        {" .tps .tpsheet .tpatlas .zwd .zssxml ",
         "a sheet of a kind that is not read; export it as JSON, as a Cocos .plist, as "
         "a libGDX .atlas or as Sparrow's XML"},
    [UNREAD_SKELETON] = {" .dbbin .dbproj .exportjson .scml .scon .skel .spine ",
                         "a skeleton, which the games cannot pose; export its animations as "
                         "numbered PNG frames, or as a sheet"},
    [UNREAD_ANIMATION] = {" .anim .ase .aseprite .avi .ccbi .csb .csd .fla .lottie .mov .mp4 .riv "
                          ".svga .swf .webm ",
                          "an animation of a kind that is not read; export it as numbered PNG "
                          "frames, a sheet, an animated PNG or a GIF"},
    [UNREAD_SOUND] =
        {" .aac .aif .aiff .caf .m4a .mid .midi .opus .w64 .wma ",
         "a sound of a kind that is not read; export it as WAV, Ogg Vorbis, FLAC or MP3"},
    [UNREAD_EFFECT] =
        {" .pex .psi ",
         "another program's effect; make an .fx file of it with reefcade-particles import"},
};

Unread unread_by_extension(const char *name)
{
    char word[NAME_LIMIT + 3];
    snprintf(word, sizeof word, " %s ", name + name_bare_size(name));
    for (size_t kind = 0; word[1] == '.' && kind < COUNT_OF(KINDS); kind++) {
        if (strcasestr(KINDS[kind].extensions, word)) {
            return (Unread)kind;
        }
    }
    return UNREAD_NOTHING;
}

const char *unread_advice(Unread kind)
{
    return KINDS[kind].advice;
}
