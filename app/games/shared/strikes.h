/* The initials that the operator has struck out. Rankings keep them, and show none in their place.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { INITIAL_COUNT = 3, STRIKE_LIMIT = 200 };

#define NO_INITIALS "---"

typedef struct Strike {
    char initials[INITIAL_COUNT + 1];
    /* How often they were struck out or allowed again, so it is odd while they are struck out. Of
     * two cabinets, the one that has counted more has the later word. */
    uint32_t changes;
} Strike;

/* In the order of their initials. Zeroed, there are none. */
typedef struct Strikes {
    Strike items[STRIKE_LIMIT];
    size_t count;
} Strikes;

static inline bool strike_stands(const Strike *strike)
{
    return strike->changes % 2 == 1;
}

/* `strikes` may be NULL in these two. */
bool strikes_hold(const Strikes *strikes, const char *initials);
const char *strikes_show(const Strikes *strikes, const char *initials);

/* Strikes out, or allows again. False if the list has no room. */
bool strikes_set(Strikes *strikes, const char *initials, bool is_struck);

/* Takes another cabinet's word, if that is the later. A full list keeps those that stand first. */
void strikes_merge(Strikes *strikes, const Strike *strike);
