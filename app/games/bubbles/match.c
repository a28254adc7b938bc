#include "app/games/bubbles/match.h"

#include "app/games/bubbles/turn.h"
#include "common/base/memory.h"

enum { LOCKOUT_TICKS = 20 }; /* so that the press which bought the game chooses no mode */

static void enter(Match *match, MatchPhase phase)
{
    match->phase = phase;
    match->ticks = 0;
}

void match_lay_out(Match *match, const MatchContext *context, Random random)
{
    const BubblesRules *rules = context->rules;
    BubblesLevel level = rules->levels[match->level];
    if (match->mode != MODE_ADVENTURE) {
        level = rows_endless_level(&rules->tuning, &random);
    }
    /* The new round's score starts from 0, so keep the old one's. */
    match->banked = match_score(match);
    match->round = turn_begin_round(rules, context->difficulty, &level, random);
}

static void begin_round(Match *match, const MatchContext *context, Random random)
{
    match_lay_out(match, context, random);
    bubbles_events_tell(&match->events, BUBBLES_EVENT_READY, 0);
    enter(match, PHASE_READY);
}

void match_begin(Match *match, MatchContext *context, uint8_t seat)
{
    *match = (Match){.phase = PHASE_CHOOSING,
                     .seat = seat,
                     .level = context->start_level,
                     .safe = context->rules->tuning.safe_shots};
    match_lay_out(match, context, match_context_random(context));
    bubbles_events_tell(&match->events, BUBBLES_EVENT_START, 0);
}

/* Each change lays out a board, as a preview behind the menu. */
static void choose_mode(Match *match, MatchContext *context, uint8_t pressed)
{
    /* An adventure may start only at every START_STEP-th level. */
    const uint32_t starts = (context->rules->level_count + START_STEP - 1) / START_STEP;
    if (pressed & (BUTTON_UP | BUTTON_DOWN | BUTTON_POWER)) {
        /* One less than the count is a step back, with no negative number. */
        const uint32_t step = pressed & BUTTON_UP ? context->mode_count - 1 : 1;
        match->mode = (MatchMode)((match->mode + step) % context->mode_count);
    } else if (pressed & (BUTTON_LEFT | BUTTON_RIGHT) && match->mode == MODE_ADVENTURE) {
        /* From version 2 on, a stray push to the left does not wrap round to the hardest. */
        const uint32_t back =
            match->level < START_STEP && context->rules->version > 1 ? 0 : starts - 1;
        const uint32_t step = pressed & BUTTON_LEFT ? back : 1;
        match->level = (match->level / START_STEP + step) % starts * START_STEP;
    } else {
        if ((pressed & BUTTON_FIRE && match->ticks > LOCKOUT_TICKS) ||
            match->ticks >= CHOOSE_TICKS) {
            begin_round(match, context, match_context_random(context));
        }
        return;
    }
    match_lay_out(match, context, match_context_random(context));
    bubbles_events_tell(&match->events, BUBBLES_EVENT_CHOOSE, 0);
}

static void show_result(Match *match, uint32_t bonus)
{
    match->bonus = bonus;
    match->banked += bonus;
    BubblesEventKind kind = BUBBLES_EVENT_FAILED;
    if (match->round.result == RESULT_WON) {
        kind = BUBBLES_EVENT_CLEARED;
    } else if (match_is_saved(match)) {
        kind = BUBBLES_EVENT_SAVED;
    }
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
    /* Shots left over from a level's limit add to the bonus. */
    const uint32_t spare = round->level.goal == GOAL_SHOTS ? round->level.target - round->shots : 0;
    concede(match, context);
    show_result(match, round->result == RESULT_WON
                           ? tuning->clear_score + spare * tuning->spare_shot_score
                           : 0);
}

/* One that fires with nobody there costs nothing, or the game would never count as abandoned. So it
 * earns nothing and is not forgiven, and only so many are free, or the game would never end. */
static void pay_for_shot(Match *match, GameEvents *to_cabinet)
{
    const Round *round = &match->round;
    match->saved = round->touched && match->safe > 0;
    match->safe -= match->saved;
    const BubblesTuning *tuning = round->tuning;
    match->idled += !round->touched;
    if (round->touched || (tuning->idle_shots > 0 && match->idled > tuning->idle_shots)) {
        game_ask(to_cabinet, GAME_SPEND, match->seat, 1);
    }
    if (round->touched) {
        game_ask(to_cabinet, GAME_SCORE, match->seat,
                 tuning->points_per_shot + (match->saved ? tuning->safe_shot_points : 0));
    }
}

static void play(Match *match, const MatchContext *context, const SeatInput *input,
                 GameEvents *to_cabinet)
{
    Round *round = &match->round;
    /* The last shot is played out before the offer is made. */
    if (round->turn == TURN_AIMING && input->purse.shots == 0) {
        make_offer(match);
        return;
    }
    const uint32_t shots = round->shots;
    turn_tick(round, input->held, input->pressed, &match->events);
    if (round->shots > shots) {
        pay_for_shot(match, to_cabinet);
    }
    if (round->result != RESULT_NONE) {
        end_round(match, context);
    }
}

/* After a result, or an offer that was taken. */
static void go_on(Match *match, MatchContext *context)
{
    const RoundResult result = match->round.result;
    if (result == RESULT_WON && match->mode == MODE_ADVENTURE) {
        match->level = (match->level + 1) % context->rules->level_count;
        /* After the last level comes Endless. */
        match->mode = match->level == 0 ? MODE_ENDLESS : MODE_ADVENTURE;
    }
    /* A duel, or a level with a limit of shots, cannot go on from where it was lost. */
    const bool duels = match->mode == MODE_VERSUS && context->rules->tuning.rivalry == RIVALRY_DUEL;
    if (result == RESULT_CROSSED && !duels && match->round.level.goal != GOAL_SHOTS) {
        turn_revive(&match->round, &match->events);
        enter(match, PHASE_PLAYING);
    } else if (result == RESULT_NONE) {
        enter(match, PHASE_PLAYING);
    } else {
        begin_round(match, context, match_context_random(context));
    }
}

static void await_result(Match *match, MatchContext *context, const Purse *purse,
                         GameEvents *to_cabinet)
{
    const bool lost = match->round.result == RESULT_CROSSED && !match->saved;
    /* Crossing the line loses the bubbles that are left, so that going on takes a credit. */
    if (lost && purse->shots > 0) {
        game_ask(to_cabinet, GAME_SPEND, match->seat, purse->shots);
    } else if (match->ticks >= RESULT_TICKS && lost) {
        make_offer(match);
    } else if (match->ticks >= RESULT_TICKS) {
        go_on(match, context);
    }
}

static void finish(Match *match, MatchContext *context, const char *initials,
                   GameEvents *to_cabinet)
{
    /* The ranking shows the level reached, and 0 for a mode that has none. */
    const uint16_t level = match->mode == MODE_ADVENTURE ? (uint16_t)(match->level + 1) : 0;
    match->place =
        ranking_submit(&context->ranking, match_score(match), level, initials, to_cabinet);
    day_best_submit(&context->today, match_score(match), to_cabinet);
    ranking_announce(to_cabinet, match->seat, match_score(match), initials);
    bubbles_events_tell(&match->events, BUBBLES_EVENT_OVER, 0);
    enter(match, PHASE_OVER);
}

static void run_offer(Match *match, MatchContext *context, const SeatInput *input,
                      GameEvents *to_cabinet)
{
    const OfferAnswer answer = offer_tick(&match->offer, match->seat, input, to_cabinet);
    if (answer == OFFER_TAKEN) {
        /* Each credit brings its own safe shots. */
        match->safe = context->rules->tuning.safe_shots;
        match->idled = 0;
        bubbles_events_tell(&match->events, BUBBLES_EVENT_START, 0);
        go_on(match, context);
    } else if (answer == OFFER_DECLINED) {
        concede(match, context);
        match->initials = initials_new();
        match->place = ranking_place(&context->ranking, match_score(match));
        match->today_place = day_best_place(&context->today, match_score(match));
        if (match->place > 0 || match->today_place > 0) {
            bubbles_events_tell(&match->events, BUBBLES_EVENT_RANKED, match->place);
            enter(match, PHASE_INITIALS);
        } else {
            finish(match, context, NO_INITIALS, to_cabinet);
        }
    }
}

static void enter_initials(Match *match, MatchContext *context, const SeatInput *input,
                           GameEvents *to_cabinet)
{
    game_ask(to_cabinet, GAME_SIGNING, match->seat, 0);
    const InitialsStep step = initials_tick(&match->initials, input);
    if (step == INITIALS_DONE) {
        finish(match, context, match->initials.text, to_cabinet);
    } else if (step == INITIALS_CHANGED) {
        bubbles_events_tell(&match->events, BUBBLES_EVENT_CHOOSE, 0);
    }
}

/* Rounding the whole score, and not each gain, lets no point go missing. */
static void report_points(Match *match, const BubblesTuning *tuning, GameEvents *to_cabinet)
{
    const uint32_t points = match_score(match) / tuning->score_per_point;
    if (points > match->points) {
        game_ask(to_cabinet, GAME_SCORE, match->seat, points - match->points);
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
        finish(match, context, match->phase == PHASE_INITIALS ? match->initials.text : NO_INITIALS,
               to_cabinet);
    }
    switch (match->phase) {
    case PHASE_CHOOSING:
        /* A change of choice puts off the start by a tick, which must not go on for ever. */
        choose_mode(match, context,
                    match->ticks > CHOOSE_TICKS && context->rules->version > 1 ? 0
                                                                               : input->pressed);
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
    case PHASE_FESTIVAL:
        break; /* the festival plays it */
    default:
        /* Only now, with the initials saved: the cabinet may change the game once all have
         * ended. */
        if (purse->playing) {
            game_ask(to_cabinet, GAME_OVER, match->seat, 0);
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
    /* Both get a copy of one random stream, and so the same opening. */
    const Random random = match_context_random(context);
    one->rival = other;
    other->rival = one;
    begin_round(one, context, random);
    begin_round(other, context, random);
}

void match_hash(const Match *match, Hash *hash)
{
    const uint32_t values[] = {match->phase,      match->ticks,  match->mode,
                               match->level,      match->banked, match->place,
                               match->offer.left, match->safe,   match->rival != NULL};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash_add(hash, values[i]);
    }
    hash_add_bytes(hash, (Bytes){(const uint8_t *)match->initials.text, INITIAL_COUNT});
    round_hash(&match->round, hash);
    if (match->phase == PHASE_FESTIVAL) {
        round_hash(&match->guest.round, hash);
    }
}
