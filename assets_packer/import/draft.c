#include "assets_packer/import/draft.h"

#include "assets_packer/format/unpack.h"
#include "common/base/text.h"

static const PlainGroup *find(const Draft *draft, const char *name)
{
    for (size_t i = 0; i < draft->count; i++) {
        if (text_is(draft->groups[i].name.text, name)) {
            return &draft->groups[i];
        }
    }
    return NULL;
}

bool draft_has_kept(const Draft *draft, const char *name)
{
    const PlainGroup *group = find(draft, name);
    return group && group->kept;
}

static Assets *open_parts(const Parts *parts, Assets *(*unpack)(Bytes plain, Error *error))
{
    Buffer plain = {0};
    for (size_t i = 0; i < parts->count; i++) {
        buffer_add(&plain, parts->items[i].data, parts->items[i].size);
    }
    Assets *assets = unpack(buffer_bytes(&plain), NULL);
    buffer_free(&plain);
    return assets;
}

Assets *draft_open(const Draft *draft, const char *name)
{
    const PlainGroup *group = find(draft, name);
    if (!group || !group->kept) {
        return group ? open_parts(&group->parts, unpack_all) : NULL;
    }
    const Bytes plain = buffer_bytes(&group->kept->plain);
    return contents_fetch(group->kept, plain, NULL) ? unpack_all(plain, NULL) : NULL;
}

Assets *draft_open_outline(const Draft *draft, const char *name)
{
    const PlainGroup *group = find(draft, name);
    if (!group || !group->kept) {
        return group ? open_parts(&group->parts, unpack_outline) : NULL;
    }
    return unpack_outline(buffer_bytes(&group->kept->plain), NULL);
}
