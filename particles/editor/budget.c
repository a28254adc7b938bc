#include "particles/editor/budget.h"

#include <stdlib.h>

#include "app/games/fishing/looks.h"
#include "common/base/memory.h"

Budget budget_of_game(const Preview *preview)
{
    const Design *design = preview_design(preview);
    const GameSetup setup = {design->assets, preview_fonts(preview),
                             .seat_count = preview_seats(preview)};
    Rules *rules = memory_new(1, sizeof *rules);
    Looks *looks = memory_new(1, sizeof *looks);
    rules_init(rules, design, &setup);
    looks_init(looks, rules, &setup);
    const Budget budget = {particles_limit(looks->below), particles_limit(looks->above)};
    looks_free(looks);
    rules_free(rules);
    free(looks);
    free(rules);
    return budget;
}
