#include "tools/editors/studio/art_kinds.h"

#include "tools/editors/shared/folder.h"

static bool has_any(const char *path, const char *const *extensions)
{
    while (*extensions && !folder_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

bool art_is_picture(const char *path)
{
    return has_any(path, (const char *const[]){PICTURE_EXTENSIONS, NULL});
}

bool art_is_sheet(const char *path)
{
    return has_any(path, (const char *const[]){SHEET_EXTENSIONS, NULL});
}

bool art_is_sound(const char *path)
{
    return has_any(path, (const char *const[]){SOUND_EXTENSIONS, NULL});
}
