#include "app/games/bubbles/rivals.h"

/* So that two neighbours cannot bury a player at one stroke. */
enum { INCOMING_LIMIT = 12 };

bool rivals_is_in_versus(const Match *match)
{
    return match->mode == MODE_VERSUS &&
           (match->phase == PHASE_READY || match->phase == PHASE_PLAYING ||
            match->phase == PHASE_RESULT || match->phase == PHASE_FESTIVAL);
}

static void send(const Match *from, Match *to, uint32_t bubbles)
{
    Round *round = &to->round;
    /* More bubbles join those that wait, and do not put them off. */
    if (round->incoming == 0) {
        round->grace = round->tuning->attack_warning;
    }
    round->incoming = lesser(round->incoming + bubbles, INCOMING_LIMIT);
    to->attacker = from->seat + 1U;
    bubbles_events_tell(&to->events, BUBBLES_EVENT_THREAT, to->attacker);
}

/* A knockout is for the glory. It scores nothing, or a friend could lose on purpose. */
static void tell_knockout(Match *loser, Match *matches, uint8_t count)
{
    for (Match *match = matches; match < matches + count; match++) {
        if (rivals_is_in_versus(match) && match->seat + 1U == loser->attacker) {
            match->knockouts++;
            bubbles_events_tell(&match->events, BUBBLES_EVENT_KNOCKOUT, loser->seat + 1U);
        }
    }
    loser->attacker = 0;
}

void rivals_deliver(Match *match, Match *matches, uint8_t count)
{
    const uint32_t bubbles = match->round.outgoing;
    match->round.outgoing = 0;
    if (match->round.result == RESULT_CROSSED && match->attacker > 0) {
        tell_knockout(match, matches, count);
    }
    if (bubbles == 0 || !(match->rival || match->neighbours[0])) {
        return;
    }
    bubbles_events_tell(&match->events, BUBBLES_EVENT_ATTACK, bubbles);
    if (match->rival) {
        match->rival->round.incoming += bubbles;
        return;
    }
    /* Two neighbours get half each, so nobody is sent more at a full table than in a pair. */
    const uint32_t share =
        match->neighbours[0] == match->neighbours[1] ? bubbles : (bubbles + 1) / 2;
    for (Match *other = matches; other < matches + count; other++) {
        if ((other == match->neighbours[0] || other == match->neighbours[1]) &&
            rivals_is_in_versus(other)) {
            send(match, other, share);
        }
    }
}

/* Any two lanes that wait in Versus start a duel. */
static void pair_up(Match *matches, uint8_t count, MatchContext *context)
{
    Match *single = NULL;
    for (Match *match = matches; match < matches + count; match++) {
        if (match_seeks_rival(match) && single) {
            match_begin_duel(single, match, context);
            single = NULL;
        } else if (match_seeks_rival(match)) {
            single = match;
        }
    }
}

/* Seats are numbered to the right, round the table. */
static int seats_to_the_right(const Match *from, const Match *to)
{
    return (to->seat + SEAT_LIMIT - from->seat) % SEAT_LIMIT;
}

/* The nearest on each side who has chosen Versus too. All others are passed over. */
static void find_neighbours(Match *match, const Match *matches, uint8_t count)
{
    const Match *left = NULL;
    const Match *right = NULL;
    for (const Match *other = matches; rivals_is_in_versus(match) && other < matches + count;
         other++) {
        if (other == match || !rivals_is_in_versus(other)) {
            continue;
        }
        if (!left || seats_to_the_right(match, other) > seats_to_the_right(match, left)) {
            left = other;
        }
        if (!right || seats_to_the_right(match, other) < seats_to_the_right(match, right)) {
            right = other;
        }
    }
    match->neighbours[0] = left;
    match->neighbours[1] = right;
}

void rivals_meet(Match *matches, uint8_t count, MatchContext *context)
{
    if (context->rules->tuning.rivalry == RIVALRY_DUEL) {
        pair_up(matches, count, context);
        return;
    }
    for (Match *match = matches; match < matches + count; match++) {
        find_neighbours(match, matches, count);
    }
}
