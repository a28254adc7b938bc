#include "app/games/shared/strikes.h"

#include <string.h>

/* Where they are, or would go. */
static size_t place_of(const Strikes *strikes, const char *initials)
{
    size_t place = 0;
    while (place < strikes->count && strcmp(strikes->items[place].initials, initials) < 0) {
        place++;
    }
    return place;
}

static uint32_t changes_of(const Strikes *strikes, const char *initials)
{
    const size_t place = place_of(strikes, initials);
    const bool is_listed =
        place < strikes->count && strcmp(strikes->items[place].initials, initials) == 0;
    return is_listed ? strikes->items[place].changes : 0;
}

bool strikes_hold(const Strikes *strikes, const char *initials)
{
    return strikes && changes_of(strikes, initials) % 2 == 1;
}

const char *strikes_show(const Strikes *strikes, const char *initials)
{
    return strikes_hold(strikes, initials) ? NO_INITIALS : initials;
}

bool strikes_set(Strikes *strikes, const char *initials, bool is_struck)
{
    Strike strike = {.changes = changes_of(strikes, initials) + 1};
    memcpy(strike.initials, initials, INITIAL_COUNT);
    const bool has_room = strike.changes > 1 || strikes->count < STRIKE_LIMIT;
    if (has_room && strike_stands(&strike) == is_struck) {
        strikes_merge(strikes, &strike);
    }
    return strikes_hold(strikes, initials) == is_struck;
}

void strikes_merge(Strikes *strikes, const Strike *strike)
{
    const size_t place = place_of(strikes, strike->initials);
    const uint32_t known = changes_of(strikes, strike->initials);
    if (place == STRIKE_LIMIT || strike->changes <= known) {
        return;
    }
    Strike *at = &strikes->items[place];
    if (known == 0) {
        strikes->count += strikes->count < STRIKE_LIMIT;
        memmove(at + 1, at, (strikes->count - 1 - place) * sizeof *at);
    }
    *at = *strike;
}
