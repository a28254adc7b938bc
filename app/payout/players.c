#include "app/payout/players.h"

enum { TAP_TICKS = 6 };

/* How a player's hands fall short of the game's own bot. */
typedef struct Shortfall {
    uint8_t delay_ticks;
    float lapses_a_second; /* each a moment of pushing the stick anywhere, and firing */
    uint8_t longest_lapse; /* in ticks */
} Shortfall;

const char *const SKILL_NAMES[SKILL_COUNT] = {"weak", "strong", "novice", "no-aim"};

/* Even the strong one's presses take the time that the IO board's debouncing does. */
static const Shortfall SHORTFALLS[] = {
    [SKILL_WEAK] = {18, 0.8F, 60}, [SKILL_STRONG] = {2, 0, 0}, [SKILL_NOVICE] = {36, 2, 24}};

SimulatedPlayer player_new(Skill skill, BlindWay way, uint64_t seed, uint8_t seat)
{
    return (SimulatedPlayer){.skill = skill,
                             .hands = random_seeded(seed, SEAT_LIMIT + seat),
                             .mind = {random_seeded(seed, seat),
                                      skill == SKILL_NO_AIM ? 0 : SHORTFALLS[skill].delay_ticks},
                             .way = way};
}

static uint8_t aim(SimulatedPlayer *player, const PlayerSight *sight)
{
    const Shortfall *shortfall = &SHORTFALLS[player->skill];
    player->meant[sight->tick % RECALL_TICKS] =
        sight->type->bot(sight->game, sight->seat, &player->mind);
    if (player->lapse_ticks > 0) {
        player->lapse_ticks--;
        return player->lapse;
    }
    if (random_chance(&player->hands, shortfall->lapses_a_second / TICKS_PER_SECOND)) {
        player->lapse = (uint8_t)(BUTTON_FIRE | 1U << random_below(&player->hands, 4));
        player->lapse_ticks = random_below(&player->hands, shortfall->longest_lapse);
    }
    return player->meant[(sight->tick - shortfall->delay_ticks) % RECALL_TICKS];
}

uint8_t player_buttons(SimulatedPlayer *player, const PlayerSight *sight)
{
    const Purse *purse = sight->purse;
    uint8_t held = 0;
    if (player->skill != SKILL_NO_AIM) {
        held = aim(player, sight);
    } else if (purse->playing) {
        held = blind_buttons(&player->way, &player->clock, &player->hands);
    } else {
        player->clock = (BlindClock){0};
    }
    /* Everybody knows how to turn a credit into a game. */
    if (purse->shots == 0 && purse->credits > 0) {
        held = sight->tick / TAP_TICKS % 2 ? held | BUTTON_FIRE : held & (uint8_t)~BUTTON_FIRE;
    }
    return held;
}

void player_hear_shot(SimulatedPlayer *player)
{
    player->clock.since_shot += player->clock.since_shot == 0;
}
