#include "assets_packer/import/sheet_load.h"

#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet_formats.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/formats/property_list.h"

/* Those before TXT are seldom anything but a sheet, so they must at least be text. */
enum { JSON, PLIST, ATLAS, TXT, XML, PACK, GODOT };
static const char *const EXTENSIONS[] = {".json", ".plist", ".atlas", ".txt",
                                         ".xml",  ".pack",  ".tres"};

/* Exporters for Unity and LayaAir put JSON under other extensions. */
static SheetReader *reader_of(size_t extension, const char *text)
{
    text += strncmp(text, TEXT_BOM, strlen(TEXT_BOM)) == 0 ? strlen(TEXT_BOM) : 0;
    if (extension == JSON || text[strspn(text, " \t\r\n")] == '{') {
        return sheet_read_json;
    }
    if (extension == PLIST) {
        return sheet_read_plist;
    }
    if (extension == XML) {
        return sheet_read_sparrow;
    }
    const bool names_page = strcasestr(text, ".png\n") || strcasestr(text, ".png\r") ||
                            strcasestr(text, ".jpg\n") || strcasestr(text, ".jpg\r");
    const bool has_regions = names_page && (strstr(text, " xy:") || strstr(text, "bounds:"));
    return extension == ATLAS || has_regions ? sheet_read_atlas : NULL;
}

static bool read_content(SpriteSheet *sheet, const char *path, size_t extension, Bytes content,
                         const char *encoding, Error *error)
{
    if (extension == PLIST && property_list_is_binary(content)) {
        return sheet_read_plist(sheet, path, content, error);
    }
    if (content.size == 0 && extension < TXT) {
        return error_set(error, "%s: is empty, as a failed export leaves it", path);
    }
    if (content.size == 0 && extension == XML) {
        buffer_print(&sheet->notes, "is empty, as a failed export leaves it\n");
    }
    Buffer text = {0};
    const bool is_text = encoding_check_shared(path, content, encoding, error) &&
                         text_to_utf8(&text, path, content, encoding, error);
    const bool may_be_sheet =
        is_text && (extension < TXT || !text_find_bad_byte(buffer_text(&text)));
    SheetReader *reader =
        may_be_sheet && text.size > 0 ? reader_of(extension, buffer_text(&text)) : NULL;
    const bool ok =
        reader ? reader(sheet, path, buffer_bytes(&text), error) : is_text || extension >= TXT;
    if (extension == GODOT && strstr(buffer_text(&text), "[gd_resource type=\"SpriteFrames\"")) {
        sheet->unread = UNREAD_ANIMATION;
    }
    buffer_free(&text);
    return ok;
}

bool sheet_load(SpriteSheet *sheet, const SourceFile *file, const char *encoding, Error *error)
{
    const char *name = file->name.text;
    *sheet = (SpriteSheet){.name = file->name};
    size_t extension = 0;
    if (!text_choose(name + name_bare_size(name), EXTENSIONS, COUNT_OF(EXTENSIONS), &extension,
                     NULL)) {
        return true;
    }
    Buffer content = {0};
    const size_t limit = extension < TXT ? TEXT_SIZE_LIMIT : SOURCE_FILE_LIMIT;
    const bool ok =
        file_read(file->path, limit, &content, error) &&
        read_content(sheet, file->path, extension, buffer_bytes(&content), encoding, error);
    buffer_free(&content);
    return ok;
}
