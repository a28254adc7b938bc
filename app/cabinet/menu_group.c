#include "app/cabinet/menu_group.h"

#include <string.h>

void menu_group_request(MenuGroup *group, const GameType *wanted, const GameHost *host, Menu *menu)
{
    if (!wanted) {
        return;
    }
    Loader *loader = host->parts.loader;
    const HostedGame *running = &host->running;
    const LoaderStatus *status = loader_status(loader);
    if (status->state != LOADER_LOADING && status->state != LOADER_READY) {
        /* The loader would wait until the board is mended, and the operator cannot. */
        menu_give_group(menu, wanted, NULL, &status->message);
    } else if (running->plan.type == wanted && running->group.assets) {
        menu_give_group(menu, wanted, assets_share(running->group.assets), NULL);
    } else if (!group->asked && loader_request_extra(loader, wanted->name)) {
        group->asked = wanted;
    }
}

/* If the game host has asked for the same group, each gets one of the two answers. */
bool menu_group_take(MenuGroup *group, const LoadedGroup *answer, Menu *menu)
{
    if (!group->asked || strcmp(group->asked->name, answer->name.text) != 0) {
        return false;
    }
    menu_give_group(menu, group->asked, answer->assets, &answer->error);
    group->asked = NULL;
    return true;
}
