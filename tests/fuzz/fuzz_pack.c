/* The pack, from outside and from behind a valid signature: an index that is signed afresh, and
 * a group's plain bytes. */
#include <string.h>

#include "assets_packer/format/pack_file.h"
#include "assets_packer/format/unpack.h"
#include "assets_packer/import/builder.h"
#include "assets_packer/import/cutout.h"
#include "tests/assets_packer/ogg_sample.h"
#include "tests/fuzz/publisher.h"
#include "tests/fuzz/target.h"

typedef enum Layer { AS_IT_IS, SIGNED, PLAIN, LAYER_COUNT } Layer;

/* What is allowed beyond this is only slow to clear. */
enum { TRIED_SIZE_LIMIT = 1 << 22, SIDE = 5 };

static void add_frames(Builder *builder)
{
    uint8_t rgba[SIDE * SIDE * 4];
    Error error;
    for (int number = 0; number < 2; number++) {
        for (size_t i = 0; i < sizeof rgba; i++) {
            rgba[i] = number == 0 && i % 4 == 3 ? UINT8_MAX : (uint8_t)(i * i);
        }
        const Image image = {.rgba = rgba, .width = SIDE, .height = SIDE};
        CatalogueFrame frame = {.name = "a/b.png", .pivot_x = number};
        CataloguePicture picture;
        Buffer rows = {0};
        require_done(cutout_make(&image, (SheetCell){0}, &frame, &picture, &rows, &error) &&
                         builder_add_frame(builder, number == 0 ? "a" : "b", &frame, &picture,
                                           buffer_bytes(&rows), &error),
                     error);
        buffer_free(&rows);
    }
}

static void add_group(Seeds *seeds, Builder *builder)
{
    Buffer plain = publisher_finish(builder);
    Buffer pack = publisher_seal(buffer_bytes(&plain));
    seeds_add(seeds, PLAIN, buffer_bytes(&plain));
    seeds_add(seeds, SIGNED, buffer_bytes(&pack));
    seeds_add(seeds, AS_IT_IS, buffer_bytes(&pack));
    buffer_free(&pack);
    buffer_free(&plain);
}

static void prepare(Seeds *seeds)
{
    static const int16_t SAMPLES[] = {0, 900, INT16_MAX, INT16_MIN, -5, 5};
    Builder builder = {0};
    Error error;
    add_frames(&builder);
    require_done(
        builder_add_sound(&builder, "c", &(Sound){SAMPLES, 3, 8000, .channels = 2}, &error) &&
            builder_add_data(&builder, "d.txt", fuzz_text("data"), &error),
        error);
    add_group(seeds, &builder);

    Buffer ogg = ogg_sample(1, 8000, 600);
    Sound sound;
    OggReader *reader = ogg_reader_open(buffer_bytes(&ogg), &sound, &error);
    require_done(reader && builder_add_ogg(&builder, "e", &sound, buffer_bytes(&ogg), &error),
                 error);
    add_group(seeds, &builder);
    ogg_reader_close(reader);
    buffer_free(&ogg);
}

static bool is_worth_trying(const Catalogue *catalogue)
{
    uint64_t size = 0;
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        size += (uint64_t)catalogue->pages[i].width * catalogue->pages[i].height;
    }
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        size += catalogue_loaded_size(&catalogue->entries[i]);
    }
    return size < TRIED_SIZE_LIMIT;
}

static void write_back(const Catalogue *catalogue, Bytes rest)
{
    Buffer written = {0};
    Catalogue again;
    Error error;
    catalogue_write(catalogue, &written);
    buffer_add(&written, rest.data, rest.size);
    ByteReader reader = bytes_reader(buffer_bytes(&written));
    require_done(catalogue_read(&again, &reader, &error), error);
    require(again.entry_count == catalogue->entry_count);
    catalogue_free(&again);
    buffer_free(&written);
}

static bool take_plain(Bytes plain)
{
    ByteReader reader = bytes_reader(plain);
    Catalogue catalogue;
    Error error;
    if (!catalogue_read(&catalogue, &reader, &error)) {
        return fuzz_refused("catalogue", &error);
    }
    write_back(&catalogue, bytes_take(&reader, reader.size - reader.at));
    Assets *assets = is_worth_trying(&catalogue) ? unpack_all(plain, &error) : NULL;
    const bool ok = assets != NULL;
    for (size_t i = 0; ok && i < assets_count(assets); i++) {
        const Asset *asset = assets_at(assets, i);
        require(catalogue_name_is_safe(asset->name));
        require(asset->kind != ASSET_SPRITE ||
                assets_sprite(assets, asset->name) == &asset->sprite);
        require(asset->kind != ASSET_SOUND || assets_sound(assets, asset->name) == &asset->sound);
        require(asset->kind != ASSET_DATA || asset->data.data[asset->data.size] == '\0');
    }
    assets_free(assets);
    catalogue_free(&catalogue);
    return ok;
}

static bool take_group(const PackFile *pack, const PackGroup *group)
{
    Buffer plain = {0};
    Error error;
    const bool ok = group->plain_size < TRIED_SIZE_LIMIT &&
                    pack_file_read_group(pack, group, publisher_keys()->content, &plain, &error) &&
                    take_plain(buffer_bytes(&plain));
    buffer_free(&plain);
    return ok;
}

static bool take_pack(PackFile *pack, bool vouched)
{
    const Bytes content = buffer_bytes(&pack->content);
    PackIndex *index = &pack->index;
    if (!pack_index_read(index, content, content.size, &publisher_keys()->publisher, NULL)) {
        return false;
    }
    Buffer head = {0};
    pack_index_write(index, publisher_keys()->signing, &head);
    require(head.size <= content.size && memcmp(head.data, content.data, head.size) == 0);
    buffer_free(&head);
    for (PackChunk *chunk = index->chunks; vouched && chunk < index->chunks + index->chunk_count;
         chunk++) {
        chunk->digest = digest_of((Bytes){content.data + chunk->offset, chunk->size});
    }
    bool ok = pack_file_verify(pack, NULL);
    for (uint32_t i = 0; i < index->group_count; i++) {
        ok = take_group(pack, &index->groups[i]) && ok;
    }
    return ok;
}

static void sign(const Buffer *pack)
{
    size_t size = 0;
    if (pack_head_size(buffer_bytes(pack), pack->size, &size, NULL)) {
        const Bytes message = {pack->data, size - SIGNATURE_SIZE};
        const Signature signature = key_sign(publisher_keys()->signing, message);
        memcpy(pack->data + message.size, signature.bytes, SIGNATURE_SIZE);
    }
}

static bool take(Bytes input)
{
    const Layer layer = fuzz_choose(&input, LAYER_COUNT);
    if (layer == PLAIN) {
        return take_plain(input);
    }
    PackFile pack = {0};
    buffer_add(&pack.content, input.data, input.size);
    if (layer == SIGNED) {
        sign(&pack.content);
    }
    const bool ok = take_pack(&pack, layer == SIGNED);
    pack_file_close(&pack);
    return ok;
}

const FuzzTarget FUZZ_PACK = {"pack", prepare, take};
