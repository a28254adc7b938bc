#include "tools/editors/studio/recode.h"

#include "assets_packer/import/source.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "tools/editors/shared/autosave.h"
#include "tools/editors/studio/workspace.h"

static bool recode_file(const char *path, const char *encoding, Error *error)
{
    Buffer content = {0};
    Buffer text = {0};
    bool ok = file_read(path, TEXT_SIZE_LIMIT, &content, error);
    if (ok && !encoding_of_bom(buffer_bytes(&content)) &&
        text_find_bad_byte(buffer_text(&content))) {
        const FilePath backup = autosave_backup_path(path);
        ok = text_to_utf8(&text, path, buffer_bytes(&content), encoding, error) &&
             file_save(backup.text, buffer_bytes(&content), error) &&
             file_save(path, buffer_bytes(&text), error);
        if (ok) {
            log_warning("%s is now UTF-8, and the old file is %s", path, backup.text);
        }
    }
    buffer_free(&content);
    buffer_free(&text);
    return ok;
}

bool recode_project(const char *folder, const char *encoding, Error *error)
{
    SourceTree source = {0};
    if (!source_scan(&source, folder, (const char *const[]){NULL}, error)) {
        return false;
    }
    bool ok = true;
    for (size_t i = 0; ok && i < source.count; i++) {
        const char *path = source.files[i].path;
        ok = !workspace_is_text(path) || recode_file(path, encoding, error);
    }
    source_free(&source);
    return ok;
}
