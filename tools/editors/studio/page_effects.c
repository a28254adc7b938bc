#include "tools/editors/studio/pages.h"

static void show(Studio *studio, void *page, Rect area)
{
    (void)page;
    ui_fill(studio->ui, area, UI_DEEP);
}

const PageType EFFECTS_PAGE = {"Effects", .show = show};
