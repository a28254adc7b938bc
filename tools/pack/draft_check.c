#include "tools/pack/draft_check.h"

#include "app/cabinet/data_checks.h"

typedef struct Opener {
    const Draft *draft;
    Assets *last;
} Opener;

static const Assets *open_group(void *context, const char *name)
{
    Opener *opener = context;
    /* Only one further group is in memory at a time. */
    assets_free(opener->last);
    opener->last = draft_open_outline(opener->draft, name);
    return opener->last;
}

static bool run_check(const Draft *draft, const GroupCheck *check, Error *error)
{
    /* What a project leaves alone was checked when its base was built. */
    if (!check->opens_others && draft_has_kept(draft, check->group)) {
        return true;
    }
    Assets *assets = draft_open(draft, check->group);
    Opener opener = {.draft = draft};
    const bool ok =
        !assets || !group_wants_check(assets) || check->check(assets, open_group, &opener, error);
    assets_free(opener.last);
    assets_free(assets);
    return ok;
}

bool draft_check_all(const Draft *draft, const char **group, Error *error)
{
    const GroupChecks checks = data_checks();
    bool ok = true;
    for (size_t i = 0; ok && i < checks.count; i++) {
        *group = checks.items[i].group;
        ok = run_check(draft, &checks.items[i], error);
    }
    return ok;
}
