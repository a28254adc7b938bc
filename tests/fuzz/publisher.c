#include "tests/fuzz/publisher.h"

#include "assets_packer/import/seal.h"
#include "tests/fuzz/target.h"

const Keys *publisher_keys(void)
{
    static Secret signing = {{1}};
    static Secret content = {{2}};
    static Keys keys;
    if (!keys.signing) {
        keys = (Keys){key_public(&signing), &signing, &content};
    }
    return &keys;
}

Buffer publisher_seal(Bytes plain)
{
    Buffer halves[2] = {0};
    buffer_add(&halves[0], plain.data, plain.size / 2);
    buffer_add(&halves[1], plain.data + plain.size / 2, plain.size - plain.size / 2);
    const PlainGroup group = {.name = {"group"}, .parts = {halves, .count = COUNT_OF(halves)}};
    Buffer pack = {0};
    Error error;
    require_done(seal_pack(&group, 1, publisher_keys(), "label", NULL, &pack, &error), error);
    buffer_free(&halves[0]);
    buffer_free(&halves[1]);
    return pack;
}

Buffer publisher_finish(Builder *builder)
{
    Parts parts = {0};
    Buffer plain = {0};
    Error error;
    require_done(builder_finish(builder, &parts, &error), error);
    for (size_t i = 0; i < parts.count; i++) {
        buffer_add(&plain, parts.items[i].data, parts.items[i].size);
    }
    parts_free(&parts);
    builder_free(builder);
    *builder = (Builder){0};
    return plain;
}
