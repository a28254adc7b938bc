#include "app/games/ski/sky.h"

#include "app/games/ski/rules.h"
#include "common/base/text.h"

enum { VERSION = 1 };

void sky_add(Sky *sky, uint8_t kind, const char *initials)
{
    Star *star = &sky->stars[sky->next];
    *star = (Star){.kind = kind};
    text_copy(star->initials, sizeof star->initials, initials);
    sky->next = (uint8_t)((sky->next + 1) % SKY_STARS);
}

void sky_write(const Sky *sky, ByteWriter *writer)
{
    bytes_put_u8(writer, VERSION);
    bytes_put_u8(writer, sky->next);
    for (const Star *star = sky->stars; star < sky->stars + SKY_STARS; star++) {
        bytes_put_u8(writer, star->kind);
        bytes_put(writer, star->initials, INITIAL_COUNT);
    }
}

Sky sky_read(ByteReader *reader)
{
    Sky sky = {0};
    const uint8_t version = bytes_get_u8(reader);
    /* The bytes are not trusted, so each index is brought into its range. */
    sky.next = bytes_get_u8(reader) % SKY_STARS;
    for (Star *star = sky.stars; star < sky.stars + SKY_STARS; star++) {
        star->kind = bytes_get_u8(reader) % FIREWORK_KINDS;
        bytes_get(reader, star->initials, INITIAL_COUNT);
    }
    return version == VERSION && !reader->failed ? sky : (Sky){0};
}
