#include "app/games/fishing/records.h"

#include <string.h>

enum {
    PATIENCE_TICKS = 10 * TICKS_PER_SECOND, /* after which an untouched signing closes */
    LONGEST_TICKS = 45 * TICKS_PER_SECOND,  /* since a stick that is stuck touches it for ever */
};

/* Save data of rules version 1 ends after the first ranking, and so has an empty second one. */
FishingRecords records_read(Bytes save_data)
{
    ByteReader reader = bytes_reader(save_data);
    FishingRecords records = {.all_time = ranking_read(&reader)};
    records.today = day_best_read(&reader);
    return records;
}

void records_write(const FishingRecords *records, ByteWriter *out)
{
    ranking_write(&records->all_time, out);
    day_best_write(&records->today, out);
}

/* Only the places that are shown are kept. */
static uint32_t enter_in(Ranking *ranking, uint8_t seat, uint32_t score, GameEvents *to_cabinet)
{
    return ranking_place(ranking, score) <= HIGH_SCORE_COUNT
               ? ranking_submit(ranking, score, seat, NO_INITIALS, to_cabinet)
               : 0;
}

static void make_way(uint32_t *place, uint32_t taken)
{
    *place += taken > 0 && *place >= taken;
}

void records_enter(FishingRecords *records, uint8_t seat, uint32_t score, bool is_signed,
                   const Purse *purse, GameEvents *to_cabinet)
{
    Signing *signing = &records->signings[seat];
    *signing = (Signing){score, .initials = initials_new(), .credits = purse->credits};
    signing->all_time_place = enter_in(&records->all_time, seat, score, to_cabinet);
    signing->today_place = enter_in(&records->today.ranking, seat, score, to_cabinet);
    /* Friends often end together, and each card must name the place that it has now. */
    for (Signing *other = records->signings; other < records->signings + SEAT_LIMIT; other++) {
        if (other != signing) {
            make_way(&other->all_time_place, signing->all_time_place);
            make_way(&other->today_place, signing->today_place);
        }
    }
    signing->is_open = is_signed && (signing->all_time_place > 0 || signing->today_place > 0);
    signing->initials.left = PATIENCE_TICKS;
    if (!signing->is_open) {
        ranking_announce(to_cabinet, seat, score, NO_INITIALS);
    }
}

/* Other games may have moved its place since. Of equals, the newest is the last. */
static void put_initials(Ranking *ranking, uint8_t seat, const Signing *signing)
{
    for (size_t i = RANKING_SIZE; i-- > 0;) {
        Rank *rank = &ranking->places[i];
        if (rank->score == signing->score && rank->feat == seat) {
            memcpy(rank->initials, signing->initials.text, INITIAL_COUNT);
            return;
        }
    }
}

InitialsStep records_sign(FishingRecords *records, uint8_t seat, const SeatInput *input,
                          GameEvents *to_cabinet)
{
    Signing *signing = &records->signings[seat];
    const bool has_paid = input->purse.credits > signing->credits || input->purse.playing;
    signing->credits = input->purse.credits;
    game_ask(to_cabinet, GAME_SIGNING, seat, 0);
    /* A player who was still firing as the game ended takes no letter by it. */
    const bool is_listening = signing->age++ > TICKS_PER_SECOND;
    const InitialsStep step =
        initials_tick(&signing->initials, is_listening ? input : &(SeatInput){0});
    const bool is_touched =
        step == INITIALS_CHANGED || (step == INITIALS_DONE && signing->initials.left > 0);
    if (is_touched) {
        signing->is_signed = true;
        if (signing->all_time_place > 0) {
            put_initials(&records->all_time, seat, signing);
        }
        if (signing->today_place > 0) {
            put_initials(&records->today.ranking, seat, signing);
        }
        signing->initials.left = PATIENCE_TICKS;
        game_ask(to_cabinet, GAME_SAVE, 0, 0);
    }
    signing->is_open = step != INITIALS_DONE && !has_paid && signing->age < LONGEST_TICKS;
    signing->holds_fire = step == INITIALS_DONE && input->pressed & BUTTON_FIRE;
    if (!signing->is_open) {
        ranking_announce(to_cabinet, seat, signing->score,
                         signing->is_signed ? signing->initials.text : NO_INITIALS);
    }
    return signing->is_open ? step : INITIALS_DONE;
}

bool records_are_being_signed(const FishingRecords *records)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (records->signings[seat].is_open) {
            return true;
        }
    }
    return false;
}
