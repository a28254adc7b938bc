#include "app/games/bubbles/match.h"

#include <string.h>

#include "app/games/bubbles/solver.h"

enum { DEAF_TICKS = 20, DEMO_SHOTS = 40 };

static const float DEMO_BLUNDER = 0.1F;

static void enter(Match *match, Phase phase)
{
    match->phase = phase;
    match->ticks = 0;
}

static void ask(const Match *match, GameEventKind kind, uint32_t amount, GameEvents *events)
{
    game_events_add(events, (GameEvent){.kind = kind, .seat = match->seat, .amount = amount});
}

static Random fresh_random(House *house)
{
    return random_seeded(random_u32(&house->random), 0);
}

static void lay_out(Match *match, const House *house, Random random)
{
    const Programme *programme = house->programme;
    Level level = programme->levels[match->level];
    if (match->mode != MODE_ADVENTURE) {
        level = rows_endless_level(&programme->tuning, &random);
    }
    match->banked = match_score(match);
    match->round = round_new(programme, house->difficulty, &level, random);
}

static void begin_round(Match *match, const House *house, Random random)
{
    lay_out(match, house, random);
    moments_tell(&match->moments, MOMENT_READY, 0);
    enter(match, PHASE_READY);
}

void match_begin_demo(Match *match, House *house)
{
    const uint32_t level = random_below(&house->random, house->programme->level_count);
    *match = (Match){.level = level, .mind.random = fresh_random(house)};
    lay_out(match, house, fresh_random(house));
    moments_tell(&match->moments, MOMENT_READY, 0);
}

void match_tick_demo(Match *match, House *house)
{
    Round *round = &match->round;
    const uint8_t held = solver_play(round, &match->mind, DEMO_BLUNDER);
    round_tick(round, held, held & (uint8_t)~match->held, &match->moments);
    match->held = held;
    match->ticks = round->ending == ENDING_NONE ? 0 : match->ticks + 1;
    if (match->ticks == 1 && round->ending == ENDING_WON) {
        moments_tell(&match->moments, MOMENT_CLEARED, 0);
    }
    if (match->ticks == VERDICT_TICKS || round->shots > DEMO_SHOTS) {
        match_begin_demo(match, house);
    }
}

void match_begin(Match *match, House *house, uint8_t seat)
{
    *match = (Match){.phase = PHASE_CHOOSING, .seat = seat};
    lay_out(match, house, fresh_random(house));
    moments_tell(&match->moments, MOMENT_START, 0);
}

static void choose(Match *match, House *house, uint8_t pressed)
{
    const uint32_t starts = (house->programme->level_count + START_STEP - 1) / START_STEP;
    if (pressed & (BUTTON_UP | BUTTON_DOWN | BUTTON_POWER)) {
        const uint32_t step = pressed & BUTTON_UP ? house->mode_count - 1 : 1;
        match->mode = (Mode)((match->mode + step) % house->mode_count);
    } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT) && match->mode == MODE_ADVENTURE) {
        const uint32_t step = pressed & BUTTON_LEFT ? starts - 1 : 1;
        match->level = (match->level / START_STEP + step) % starts * START_STEP;
    } else {
        if ((pressed & BUTTON_FIRE && match->ticks > DEAF_TICKS) || match->ticks >= CHOOSE_TICKS) {
            begin_round(match, house, fresh_random(house));
        }
        return;
    }
    lay_out(match, house, fresh_random(house));
    moments_tell(&match->moments, MOMENT_CHOOSE, 0);
}

static void give_verdict(Match *match, uint32_t bonus)
{
    match->bonus = bonus;
    match->banked += bonus;
    moments_tell(&match->moments,
                 match->round.ending == ENDING_WON ? MOMENT_CLEARED : MOMENT_FAILED, bonus);
    enter(match, PHASE_VERDICT);
}

/* A rival who is deciding whether to continue wins nothing, and goes on alone. */
static void concede(Match *match, const House *house)
{
    Match *rival = match->rival;
    match->rival = NULL;
    if (rival) {
        rival->rival = NULL;
        if (rival->phase == PHASE_PLAYING) {
            rival->round.ending = ENDING_WON;
            give_verdict(rival, house->programme->tuning.win_score);
        }
    }
}

static void make_offer(Match *match)
{
    match->offer = offer_new();
    enter(match, PHASE_OFFER);
}

static void end_round(Match *match, const House *house)
{
    const Round *round = &match->round;
    const Tuning *tuning = round->tuning;
    const uint32_t spare = round->level.goal == GOAL_SHOTS ? round->level.target - round->shots : 0;
    concede(match, house);
    give_verdict(match, round->ending == ENDING_WON
                            ? tuning->clear_score + spare * tuning->spare_shot_score
                            : 0);
}

static void play(Match *match, const House *house, const SeatInput *input, GameEvents *events)
{
    Round *round = &match->round;
    if (round->turn == TURN_AIMING && input->purse.shots == 0) {
        make_offer(match);
        return;
    }
    const uint32_t shots = round->shots;
    round_tick(round, input->held, input->pressed, &match->moments);
    /* One that fires with nobody there costs nothing, or the game would never count as abandoned.
     */
    if (round->shots > shots && round->touched) {
        ask(match, GAME_SPEND, 1, events);
    }
    if (match->rival && round->outgoing > 0) {
        match->rival->round.incoming += round->outgoing;
        moments_tell(&match->moments, MOMENT_ATTACK, round->outgoing);
    }
    round->outgoing = 0;
    if (round->ending != ENDING_NONE) {
        end_round(match, house);
    }
}

static void go_on(Match *match, House *house)
{
    const Ending ending = match->round.ending;
    if (ending == ENDING_WON && match->mode == MODE_ADVENTURE) {
        match->level = (match->level + 1) % house->programme->level_count;
        match->mode = match->level == 0 ? MODE_ENDLESS : MODE_ADVENTURE;
    }
    if (ending == ENDING_CROSSED && match->mode != MODE_VERSUS &&
        match->round.level.goal != GOAL_SHOTS) {
        round_revive(&match->round, &match->moments);
        enter(match, PHASE_PLAYING);
    } else if (ending == ENDING_NONE) {
        enter(match, PHASE_PLAYING);
    } else {
        begin_round(match, house, fresh_random(house));
    }
}

static void await_verdict(Match *match, House *house, const Purse *purse, GameEvents *events)
{
    const bool crossed = match->round.ending == ENDING_CROSSED;
    if (crossed && purse->shots > 0) {
        ask(match, GAME_SPEND, purse->shots, events);
    } else if (match->ticks >= VERDICT_TICKS && crossed) {
        make_offer(match);
    } else if (match->ticks >= VERDICT_TICKS) {
        go_on(match, house);
    }
}

static void finish(Match *match, House *house, const char *initials, GameEvents *events)
{
    Rank rank = {.score = match_score(match),
                 .feat = match->mode == MODE_ADVENTURE ? (uint16_t)(match->level + 1) : 0};
    memcpy(rank.initials, initials, INITIAL_COUNT);
    match->place = ranking_add(&house->ranking, rank);
    if (match->place > 0) {
        ask(match, GAME_SAVE, 0, events);
    }
    moments_tell(&match->moments, MOMENT_OVER, 0);
    enter(match, PHASE_OVER);
}

static void hear_offer(Match *match, House *house, const SeatInput *input, GameEvents *events)
{
    const OfferAnswer answer = offer_tick(&match->offer, match->seat, input, events);
    if (answer == OFFER_TAKEN) {
        moments_tell(&match->moments, MOMENT_START, 0);
        go_on(match, house);
    } else if (answer == OFFER_DECLINED) {
        concede(match, house);
        match->initials = initials_new();
        match->place = ranking_place(&house->ranking, match_score(match));
        if (match->place > 0) {
            moments_tell(&match->moments, MOMENT_RANKED, match->place);
            enter(match, PHASE_INITIALS);
        } else {
            finish(match, house, "---", events);
        }
    }
}

static void sign(Match *match, House *house, const SeatInput *input, GameEvents *events)
{
    const Initials before = match->initials;
    if (initials_tick(&match->initials, input)) {
        finish(match, house, match->initials.text, events);
    } else if (before.cursor != match->initials.cursor ||
               strcmp(before.text, match->initials.text) != 0) {
        moments_tell(&match->moments, MOMENT_CHOOSE, 0);
    }
}

static void report_points(Match *match, const Tuning *tuning, GameEvents *events)
{
    const uint32_t points = match_score(match) / tuning->score_per_point;
    if (points > match->points) {
        ask(match, GAME_SCORE, points - match->points, events);
        match->points = points;
    }
}

bool match_tick(Match *match, House *house, const SeatInput *input, GameEvents *events)
{
    const Purse *purse = &input->purse;
    match->ticks++;
    if (!purse->playing && match->phase != PHASE_OVER) {
        /* The cabinet has ended it, as abandoned. */
        concede(match, house);
        finish(match, house, match->phase == PHASE_INITIALS ? match->initials.text : "---", events);
    }
    switch (match->phase) {
    case PHASE_CHOOSING:
        choose(match, house, input->pressed);
        break;
    case PHASE_READY:
        if (match->ticks >= READY_TICKS) {
            enter(match, PHASE_PLAYING);
        }
        break;
    case PHASE_PLAYING:
        play(match, house, input, events);
        break;
    case PHASE_VERDICT:
        await_verdict(match, house, purse, events);
        break;
    case PHASE_OFFER:
        hear_offer(match, house, input, events);
        break;
    case PHASE_INITIALS:
        sign(match, house, input, events);
        break;
    default:
        if (purse->playing) {
            ask(match, GAME_OVER, 0, events);
        }
        return purse->playing || match->ticks < OVER_TICKS;
    }
    report_points(match, &house->programme->tuning, events);
    return true;
}

bool match_seeks_rival(const Match *match)
{
    return match->mode == MODE_VERSUS && !match->rival &&
           (match->phase == PHASE_READY ||
            (match->phase == PHASE_PLAYING && match->round.turn == TURN_AIMING));
}

void match_begin_duel(Match *one, Match *other, House *house)
{
    const Random random = fresh_random(house);
    one->rival = other;
    other->rival = one;
    begin_round(one, house, random);
    begin_round(other, house, random);
}

void match_hash(const Match *match, Hash *hash)
{
    const uint32_t values[] = {match->phase,      match->ticks,        match->mode,
                               match->level,      match->banked,       match->place,
                               match->offer.left, match->rival != NULL};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        hash_add(hash, values[i]);
    }
    hash_add_bytes(hash, (Bytes){(const uint8_t *)match->initials.text, INITIAL_COUNT});
    round_hash(&match->round, hash);
}
