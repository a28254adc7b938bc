#include "app/games/shared/ranking.h"

#include <string.h>

enum {
    RANKING_VERSION = 1,
    REPEAT_AFTER = 18,
    REPEAT_EVERY = 5,
    LOCKOUT_TICKS = TICKS_PER_SECOND / 2, /* at first, so that a late shot takes no letter */
};

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

enum { LETTER_COUNT = sizeof LETTERS - 1 };

uint32_t ranking_place(const Ranking *ranking, uint32_t score)
{
    for (uint32_t i = 0; i < RANKING_SIZE; i++) {
        if (score > ranking->places[i].score) {
            return i + 1;
        }
    }
    return 0;
}

uint32_t ranking_add(Ranking *ranking, Rank rank)
{
    const uint32_t place = ranking_place(ranking, rank.score);
    if (place > 0) {
        Rank *at = &ranking->places[place - 1];
        /* The places below move down, and the last falls off. */
        memmove(at + 1, at, (RANKING_SIZE - place) * sizeof *at);
        *at = rank;
    }
    return place;
}

uint32_t ranking_submit(Ranking *ranking, uint32_t score, uint16_t feat, const char *initials,
                        GameEvents *to_cabinet)
{
    Rank rank = {.score = score, .feat = feat};
    memcpy(rank.initials, initials, INITIAL_COUNT);
    const uint32_t place = ranking_add(ranking, rank);
    if (place > 0) {
        game_ask(to_cabinet, GAME_SAVE, 0, 0);
    }
    return place;
}

void ranking_announce(GameEvents *to_cabinet, uint8_t seat, uint32_t score, const char *initials)
{
    GameEvent event = {.kind = GAME_RESULT, .seat = seat, .amount = score};
    memcpy(event.initials, initials, INITIAL_COUNT);
    game_events_add(to_cabinet, event);
}

void ranking_write(const Ranking *ranking, ByteWriter *writer)
{
    bytes_put_u8(writer, RANKING_VERSION);
    for (const Rank *rank = ranking->places; rank < ranking->places + RANKING_SIZE; rank++) {
        bytes_put_u32(writer, rank->score);
        bytes_put_u16(writer, rank->feat);
        bytes_put(writer, rank->initials, INITIAL_COUNT);
    }
}

Ranking ranking_read(ByteReader *reader)
{
    Ranking ranking = {0};
    const bool known = bytes_get_u8(reader) == RANKING_VERSION;
    /* The bytes are not trusted: adding each place sorts them, and a strange letter becomes '-'. */
    for (size_t i = 0; i < RANKING_SIZE; i++) {
        Rank rank = {.score = bytes_get_u32(reader)};
        rank.feat = bytes_get_u16(reader);
        for (size_t letter = 0; letter < INITIAL_COUNT; letter++) {
            rank.initials[letter] = initials_letter((char)bytes_get_u8(reader), 0);
        }
        ranking_add(&ranking, rank);
    }
    return known && !reader->failed ? ranking : (Ranking){0};
}

void day_best_see(DayBest *best, uint32_t day)
{
    if (day != 0 && day != best->day) {
        *best = (DayBest){.day = day};
    }
}

uint32_t day_best_place(const DayBest *best, uint32_t score)
{
    const uint32_t place = ranking_place(&best->ranking, score);
    return best->day != 0 && place <= DAY_PLACES ? place : 0;
}

void day_best_submit(DayBest *best, uint32_t score, GameEvents *to_cabinet)
{
    if (day_best_place(best, score) > 0) {
        ranking_submit(&best->ranking, score, 0, NO_INITIALS, to_cabinet);
    }
}

void day_best_write(const DayBest *best, ByteWriter *writer)
{
    bytes_put_u32(writer, best->day);
    ranking_write(&best->ranking, writer);
}

DayBest day_best_read(ByteReader *reader)
{
    DayBest best = {.day = bytes_get_u32(reader)};
    best.ranking = ranking_read(reader);
    return best;
}

Initials initials_new(void)
{
    return (Initials){.text = "AAA", .left = INITIALS_TICKS};
}

char initials_letter(char letter, int steps)
{
    const char *found = memchr(LETTERS, letter, LETTER_COUNT);
    const int index = found ? (int)(found - LETTERS) : LETTER_COUNT - 1;
    /* The letters go round in both directions. */
    return LETTERS[(index + steps % LETTER_COUNT + LETTER_COUNT) % LETTER_COUNT];
}

bool initials_are_possible(const char *text)
{
    return strspn(text, LETTERS) == INITIAL_COUNT && !text[INITIAL_COUNT];
}

InitialsStep initials_tick(Initials *initials, const SeatInput *input)
{
    if (initials->cursor == INITIAL_COUNT) {
        return INITIALS_DONE;
    }
    const Initials before = *initials;
    const int way = !!(input->held & (BUTTON_RIGHT | BUTTON_DOWN)) -
                    !!(input->held & (BUTTON_LEFT | BUTTON_UP));
    initials->held = way == 0 ? 0 : initials->held + 1;
    /* One turn as the stick is pushed, and then a repeat, like a key's. */
    if (initials->held == 1 ||
        (initials->held > REPEAT_AFTER && initials->held % REPEAT_EVERY == 0)) {
        initials->text[initials->cursor] = initials_letter(initials->text[initials->cursor], way);
    }
    if (--initials->left == 0) {
        initials->cursor = INITIAL_COUNT;
    } else if (input->pressed & BUTTON_FIRE && initials->left < INITIALS_TICKS - LOCKOUT_TICKS) {
        initials->cursor++;
    } else if (input->pressed & BUTTON_POWER && initials->cursor > 0) {
        initials->cursor--;
    }
    if (initials->cursor == INITIAL_COUNT) {
        return INITIALS_DONE;
    }
    const bool same = initials->cursor == before.cursor && strcmp(initials->text, before.text) == 0;
    return same ? INITIALS_WAITING : INITIALS_CHANGED;
}
