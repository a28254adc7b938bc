/* The rankings' file, a paired cabinet's news, and a score's link. */
#include <stdlib.h>
#include <string.h>

#include "app/rankings/gossip.h"
#include "app/rankings/rankings_file.h"
#include "app/rankings/score_link.h"
#include "common/link/crc32.h"
#include "tests/fuzz/target.h"

typedef enum Kind { STORED, NEWS, LINK, KIND_COUNT } Kind;

enum { TODAY = 20818, CRC_AT = 8, BODY_AT = 12 };

static ScoreKey key;
static StoredRankings stored;

static void add_news(void *context, Bytes news)
{
    seeds_add(context, NEWS, news);
}

static void prepare(Seeds *seeds)
{
    const Score scores[] = {{"ski", 900, "ABC", TODAY, 60, 3, "二号台", true},
                            {"fishing", 70, "---", .cabinet = "Pier"}};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        scores_add(&stored.table, &scores[i], TODAY);
    }
    strikes_set(&stored.table.strikes, "BAD", true);
    stored.code = (VenueCode){"1234567890123428"};
    Buffer file = rankings_file_write(&stored);
    seeds_add(seeds, STORED, buffer_bytes(&file));
    buffer_free(&file);
    gossip_speak(&(Gossip){.id = 1, .has_heard_other_digest = true}, &stored.table, "Pier", 0,
                 add_news, seeds);
    Error error;
    fuzz_save(SCORE_KEY_FILE,
              fuzz_text("0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef\n"));
    require_done(score_key_load(fuzz_scratch("").text, false, &key, &error), error);
    seeds_add(seeds, LINK, fuzz_text(score_link_make("https://a.org", scores, &key).text));
}

/* What was taken can be stored and read again, and what was refused has left nothing. */
static bool check_stored(bool was_taken)
{
    require(was_taken || stored.table.count + stored.table.strikes.count == 0);
    const uint64_t digest = gossip_digest(&stored.table);
    Buffer file = rankings_file_write(&stored);
    memset(&stored, 0, sizeof stored);
    Error error;
    require_done(rankings_file_read(buffer_bytes(&file), TODAY, &stored, &error) == RANKINGS_LOADED,
                 error);
    require(gossip_digest(&stored.table) == digest);
    buffer_free(&file);
    return was_taken;
}

static bool take(Bytes input)
{
    const Kind kind = fuzz_choose(&input, KIND_COUNT);
    memset(&stored, 0, sizeof stored);
    Buffer copy = {0};
    buffer_add(&copy, input.data, input.size);
    Error error;
    bool is_taken = false;
    if (kind == NEWS) {
        is_taken = check_stored(gossip_hear(&(Gossip){.id = 2}, input, TODAY, 0, &stored.table) !=
                                GOSSIP_NONSENSE);
    } else if (kind == LINK) {
        ScoreLink claim;
        is_taken = score_link_check(buffer_text(&copy), key.shown.hex, &claim, &error);
        require(!is_taken || strstr(claim.text, "game=ski&score=900&initials=ABC") == claim.text);
    } else if (copy.size >= BODY_AT) {
        /* With the checksum mended, so that a change gets past it. */
        ByteWriter crc = bytes_writer(copy.data + CRC_AT, BODY_AT - CRC_AT);
        bytes_put_u32(&crc, crc32_add(0, (Bytes){copy.data + BODY_AT, copy.size - BODY_AT}));
        is_taken = check_stored(rankings_file_read(buffer_bytes(&copy), TODAY, &stored, &error) ==
                                RANKINGS_LOADED);
    }
    buffer_free(&copy);
    return is_taken;
}

const FuzzTarget FUZZ_RANKINGS = {"rankings", prepare, take};
