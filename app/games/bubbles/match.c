#include "app/games/bubbles/match.h"

#include <string.h>

static void enter(Match *match, MatchPhase phase)
{
    match->phase = phase;
    match->ticks = 0;
}

static void ask(const Match *match, GameEventKind kind, uint32_t amount, GameEvents *to_cabinet)
{
    game_events_add(to_cabinet, (GameEvent){.kind = kind, .seat = match->seat, .amount = amount});
}

void match_lay_out(Match *match, const MatchContext *context, Random random)
{
    const BubblesRules *rules = context->rules;
    BubblesLevel level = rules->levels[match->level];
    if (match->mode != MODE_ADVENTURE) {
        level = rows_endless_level(&rules->tuning, &random);
    }
    match->banked = match_score(match);
    match->round = round_new(rules, context->difficulty, &level, random);
}

void match_begin_round(Match *match, const MatchContext *context, Random random)
{
    match_lay_out(match, context, random);
    bubbles_events_tell(&match->events, BUBBLES_EVENT_READY, 0);
    enter(match, PHASE_READY);
}

static void show_result(Match *match, uint32_t bonus)
{
    match->bonus = bonus;
    match->banked += bonus;
    const BubblesEventKind kind = match->round.result == RESULT_WON ? BUBBLES_EVENT_CLEARED
                                  : match_is_saved(match)           ? BUBBLES_EVENT_SAVED
                                                                    : BUBBLES_EVENT_FAILED;
    bubbles_events_tell(&match->events, kind, bonus);
    enter(match, PHASE_RESULT);
}

/* A rival who is deciding whether to continue wins nothing, and goes on alone. */
static void concede(Match *match, const MatchContext *context)
{
    Match *rival = match->rival;
    match->rival = NULL;
    if (rival) {
        rival->rival = NULL;
        if (rival->phase == PHASE_PLAYING) {
            rival->round.result = RESULT_WON;
            show_result(rival, context->rules->tuning.win_score);
        }
    }
}

static void make_offer(Match *match)
{
    match->offer = offer_new();
    enter(match, PHASE_OFFER);
}

static void end_round(Match *match, const MatchContext *context)
{
    const Round *round = &match->round;
    const BubblesTuning *tuning = round->tuning;
    const uint32_t spare = round->level.goal == GOAL_SHOTS ? round->level.target - round->shots : 0;
    concede(match, context);
    show_result(match, round->result == RESULT_WON
                           ? tuning->clear_score + spare * tuning->spare_shot_score
                           : 0);
}

/* One that fires with nobody there costs nothing, or the game would never count as abandoned. So it
 * earns nothing and is not forgiven, or the game would never end. */
static void pay_for_shot(Match *match, GameEvents *to_cabinet)
{
    const Round *round = &match->round;
    match->saved = round->touched && match->safe > 0;
    match->safe -= match->saved;
    if (round->touched) {
        ask(match, GAME_SPEND, 1, to_cabinet);
        ask(match, GAME_SCORE, round->tuning->points_per_shot, to_cabinet);
    }
}

static void play(Match *match, const MatchContext *context, const SeatInput *input,
                 GameEvents *to_cabinet)
{
    Round *round = &match->round;
    if (round->turn == TURN_AIMING && input->purse.shots == 0) {
        make_offer(match);
        return;
    }
    const uint32_t shots = round->shots;
    round_tick(round, input->held, input->pressed, &match->events);
    if (round->shots > shots) {
        pay_for_shot(match, to_cabinet);
    }
    if (match->rival && round->outgoing > 0) {
        match->rival->round.incoming += round->outgoing;
        bubbles_events_tell(&match->events, BUBBLES_EVENT_ATTACK, round->outgoing);
    }
    round->outgoing = 0;
    if (round->result != RESULT_NONE) {
        end_round(match, context);
    }
}

static void go_on(Match *match, MatchContext *context)
{
    const RoundResult result = match->round.result;
    if (result == RESULT_WON && match->mode == MODE_ADVENTURE) {
        match->level = (match->level + 1) % context->rules->level_count;
        match->mode = match->level == 0 ? MODE_ENDLESS : MODE_ADVENTURE;
    }
    if (result == RESULT_CROSSED && match->mode != MODE_VERSUS &&
        match->round.level.goal != GOAL_SHOTS) {
        round_revive(&match->round, &match->events);
        enter(match, PHASE_PLAYING);
    } else if (result == RESULT_NONE) {
        enter(match, PHASE_PLAYING);
    } else {
        match_begin_round(match, context, match_context_random(context));
    }
}

static void await_result(Match *match, MatchContext *context, const Purse *purse,
                         GameEvents *to_cabinet)
{
    const bool lost = match->round.result == RESULT_CROSSED && !match->saved;
    if (lost && purse->shots > 0) {
        ask(match, GAME_SPEND, purse->shots, to_cabinet);
    } else if (match->ticks >= RESULT_TICKS && lost) {
        make_offer(match);
    } else if (match->ticks >= RESULT_TICKS) {
        go_on(match, context);
    }
}

static void finish(Match *match, MatchContext *context, const char *initials,
                   GameEvents *to_cabinet)
{
    Rank rank = {.score = match_score(match),
                 .feat = match->mode == MODE_ADVENTURE ? (uint16_t)(match->level + 1) : 0};
    memcpy(rank.initials, initials, INITIAL_COUNT);
    match->place = ranking_add(&context->ranking, rank);
    if (match->place > 0) {
        ask(match, GAME_SAVE, 0, to_cabinet);
    }
    bubbles_events_tell(&match->events, BUBBLES_EVENT_OVER, 0);
    enter(match, PHASE_OVER);
}

static void run_offer(Match *match, MatchContext *context, const SeatInput *input,
                      GameEvents *to_cabinet)
{
    const OfferAnswer answer = offer_tick(&match->offer, match->seat, input, to_cabinet);
    if (answer == OFFER_TAKEN) {
        match->safe = context->rules->tuning.safe_shots;
        bubbles_events_tell(&match->events, BUBBLES_EVENT_START, 0);
        go_on(match, context);
    } else if (answer == OFFER_DECLINED) {
        concede(match, context);
        match->initials = initials_new();
        match->place = ranking_place(&context->ranking, match_score(match));
        if (match->place > 0) {
            bubbles_events_tell(&match->events, BUBBLES_EVENT_RANKED, match->place);
            enter(match, PHASE_INITIALS);
        } else {
            finish(match, context, "---", to_cabinet);
        }
    }
}

static void enter_initials(Match *match, MatchContext *context, const SeatInput *input,
                           GameEvents *to_cabinet)
{
    const Initials before = match->initials;
    if (initials_tick(&match->initials, input)) {
        finish(match, context, match->initials.text, to_cabinet);
    } else if (initials_differ(&before, &match->initials)) {
        bubbles_events_tell(&match->events, BUBBLES_EVENT_CHOOSE, 0);
    }
}

static void report_points(Match *match, const BubblesTuning *tuning, GameEvents *to_cabinet)
{
    const uint32_t points = match_score(match) / tuning->score_per_point;
    if (points > match->points) {
        ask(match, GAME_SCORE, points - match->points, to_cabinet);
        match->points = points;
    }
}

bool match_tick(Match *match, MatchContext *context, const SeatInput *input, GameEvents *to_cabinet)
{
    const Purse *purse = &input->purse;
    match->ticks++;
    if (!purse->playing && match->phase != PHASE_OVER) {
        /* The cabinet has ended it, as abandoned. */
        concede(match, context);
        finish(match, context, match->phase == PHASE_INITIALS ? match->initials.text : "---",
               to_cabinet);
    }
    switch (match->phase) {
    case PHASE_CHOOSING:
        match_choose(match, context, input->pressed);
        break;
    case PHASE_READY:
        if (match->ticks >= READY_TICKS) {
            enter(match, PHASE_PLAYING);
        }
        break;
    case PHASE_PLAYING:
        play(match, context, input, to_cabinet);
        break;
    case PHASE_RESULT:
        await_result(match, context, purse, to_cabinet);
        break;
    case PHASE_OFFER:
        run_offer(match, context, input, to_cabinet);
        break;
    case PHASE_INITIALS:
        enter_initials(match, context, input, to_cabinet);
        break;
    default:
        if (purse->playing) {
            ask(match, GAME_OVER, 0, to_cabinet);
        }
        return purse->playing || match->ticks < OVER_TICKS;
    }
    report_points(match, &context->rules->tuning, to_cabinet);
    return true;
}

bool match_seeks_rival(const Match *match)
{
    return match->mode == MODE_VERSUS && !match->rival &&
           (match->phase == PHASE_READY ||
            (match->phase == PHASE_PLAYING && match->round.turn == TURN_AIMING));
}

void match_begin_duel(Match *one, Match *other, MatchContext *context)
{
    const Random random = match_context_random(context);
    one->rival = other;
    other->rival = one;
    match_begin_round(one, context, random);
    match_begin_round(other, context, random);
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
