#include "app/games/bubbles/match.h"

#include <string.h>

static void enter(Match *match, Phase phase)
{
    match->phase = phase;
    match->ticks = 0;
}

static void ask(const Match *match, GameEventKind kind, uint32_t amount, GameEvents *events)
{
    game_events_add(events, (GameEvent){.kind = kind, .seat = match->seat, .amount = amount});
}

void match_lay_out(Match *match, const House *house, Random random)
{
    const Programme *programme = house->programme;
    Level level = programme->levels[match->level];
    if (match->mode != MODE_ADVENTURE) {
        level = rows_endless_level(&programme->tuning, &random);
    }
    match->banked = match_score(match);
    match->round = round_new(programme, house->difficulty, &level, random);
}

void match_begin_round(Match *match, const House *house, Random random)
{
    match_lay_out(match, house, random);
    moments_tell(&match->moments, MOMENT_READY, 0);
    enter(match, PHASE_READY);
}

static void give_verdict(Match *match, uint32_t bonus)
{
    match->bonus = bonus;
    match->banked += bonus;
    const MomentKind kind = match->round.ending == ENDING_WON ? MOMENT_CLEARED
                            : match_is_saved(match)           ? MOMENT_SAVED
                                                              : MOMENT_FAILED;
    moments_tell(&match->moments, kind, bonus);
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

/* One that fires with nobody there costs nothing, or the game would never count as abandoned. So it
 * earns nothing and is not forgiven, or the game would never end. */
static void pay_for_shot(Match *match, GameEvents *events)
{
    const Round *round = &match->round;
    match->saved = round->touched && match->safe > 0;
    match->safe -= match->saved;
    if (round->touched) {
        ask(match, GAME_SPEND, 1, events);
        ask(match, GAME_SCORE, round->tuning->points_per_shot, events);
    }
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
    if (round->shots > shots) {
        pay_for_shot(match, events);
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
        match_begin_round(match, house, house_random(house));
    }
}

static void await_verdict(Match *match, House *house, const Purse *purse, GameEvents *events)
{
    const bool lost = match->round.ending == ENDING_CROSSED && !match->saved;
    if (lost && purse->shots > 0) {
        ask(match, GAME_SPEND, purse->shots, events);
    } else if (match->ticks >= VERDICT_TICKS && lost) {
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
        match->safe = house->programme->tuning.safe_shots;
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
    } else if (initials_differ(&before, &match->initials)) {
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
        match_choose(match, house, input->pressed);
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
    const Random random = house_random(house);
    one->rival = other;
    other->rival = one;
    match_begin_round(one, house, random);
    match_begin_round(other, house, random);
}

void match_hash(const Match *match, Hash *hash)
{
    const uint32_t values[] = {match->phase,      match->ticks,  match->mode,
                               match->level,      match->banked, match->place,
                               match->offer.left, match->safe,   match->rival != NULL};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        hash_add(hash, values[i]);
    }
    hash_add_bytes(hash, (Bytes){(const uint8_t *)match->initials.text, INITIAL_COUNT});
    round_hash(&match->round, hash);
}
