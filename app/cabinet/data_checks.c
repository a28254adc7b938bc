#include "app/cabinet/data_checks.h"

#include <assert.h>

#include "app/games/games.h"
#include "app/theme/check.h"

GroupChecks data_checks(void)
{
    GroupChecks checks = {{{CABINET_GROUP, .check = theme_check}}, 1};
    assert(games_count() < GROUP_CHECK_LIMIT);
    for (size_t i = 0; i < games_count(); i++) {
        const GameType *type = games_at(i);
        if (type->check) {
            checks.items[checks.count++] =
                (GroupCheck){type->name, type->check, .opens_others = type->wanted_group != NULL};
        }
    }
    return checks;
}
