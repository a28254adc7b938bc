#include "assets_packer/import/draft.h"

#include <assert.h>

#include "assets_packer/format/unpack.h"
#include "common/base/text.h"

static Assets *open_group(const PlainGroup *group)
{
    Buffer plain = {0};
    for (size_t i = 0; i < group->parts.count; i++) {
        buffer_add(&plain, group->parts.items[i].data, group->parts.items[i].size);
    }
    Assets *assets = unpack_all(buffer_bytes(&plain), NULL);
    assert(assets);
    buffer_free(&plain);
    return assets;
}

Assets *draft_open(const Draft *draft, const char *name)
{
    for (size_t i = 0; i < draft->count; i++) {
        if (text_is(draft->groups[i].name.text, name)) {
            return open_group(&draft->groups[i]);
        }
    }
    return NULL;
}
