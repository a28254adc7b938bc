#include "assets_packer/format/contents.h"

#include <stdlib.h>

#include "common/base/memory.h"

static bool read_plain(Contents *contents, Error *error)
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
    return true;
}

bool contents_open(Contents *contents, const PackFile *pack, const PackGroup *group,
                   const Secret *content, Error *error)
{
    *contents = (Contents){0};
    bool ok = pack_file_read_group(pack, group, content, &contents->plain, error) &&
              (read_plain(contents, error) ||
               error_wrap(error, "%s: group '%s'", pack->path.text, group->name.text));
    if (!ok) {
        contents_close(contents);
    }
    return ok;
}

void contents_close(Contents *contents)
{
    buffer_free(&contents->plain);
    catalogue_free(&contents->catalogue);
    free(contents->rows);
    free(contents->payloads);
    *contents = (Contents){0};
}
