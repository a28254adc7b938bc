#include "assets_packer/format/contents.h"

#include <stdlib.h>

#include "assets_packer/format/text_asset.h"
#include "common/base/memory.h"

static void migrate_text(GroupContents *contents)
{
    const Catalogue *catalogue = &contents->catalogue;
    contents->migrated = memory_new(catalogue->entry_count, sizeof(Buffer));
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        CatalogueEntry *entry = &catalogue->entries[i];
        Buffer *text = &contents->migrated[i];
        if (entry->kind == ASSET_DATA &&
            text_asset_migrate(text, entry->name, contents->payloads[i])) {
            contents->payloads[i] = buffer_bytes(text);
            entry->count = (uint32_t)text->size;
        }
    }
}

static bool read_plain(GroupContents *contents, Error *error)
{
    ByteReader reader = bytes_reader(buffer_bytes(&contents->plain));
    Catalogue *catalogue = &contents->catalogue;
    if (!catalogue_read(catalogue, &reader, error)) {
        return false;
    }
    contents->rows = memory_new(catalogue->picture_count, sizeof(Bytes));
    contents->payloads = memory_new(catalogue->entry_count, sizeof(Bytes));
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        contents->rows[i] = bytes_take(&reader, catalogue_picture_size(&catalogue->pictures[i]));
    }
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        contents->payloads[i] =
            bytes_take(&reader, (size_t)catalogue_entry_size(&catalogue->entries[i]));
    }
    if (catalogue->version == 1) {
        migrate_text(contents);
    }
    return true;
}

bool contents_open(GroupContents *contents, const PackFile *pack, const PackGroup *group,
                   const Secret *content, Error *error)
{
    *contents = (GroupContents){0};
    bool ok = pack_file_read_group(pack, group, content, &contents->plain, error) &&
              (read_plain(contents, error) ||
               error_wrap(error, "%s: group '%s'", pack->path.text, group->name.text));
    if (!ok) {
        contents_close(contents);
    }
    return ok;
}

bool contents_of_plain(GroupContents *contents, Bytes plain, Error *error)
{
    *contents = (GroupContents){0};
    buffer_add(&contents->plain, plain.data, plain.size);
    const bool ok = read_plain(contents, error);
    if (!ok) {
        contents_close(contents);
    }
    return ok;
}

void contents_close(GroupContents *contents)
{
    for (uint32_t i = 0; contents->migrated && i < contents->catalogue.entry_count; i++) {
        buffer_free(&contents->migrated[i]);
    }
    free(contents->migrated);
    buffer_free(&contents->plain);
    catalogue_free(&contents->catalogue);
    free(contents->rows);
    free(contents->payloads);
    *contents = (GroupContents){0};
}
