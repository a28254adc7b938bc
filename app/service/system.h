/* The pages that have reefcade-system install things and switch the network. */
#pragma once

#include "app/service/page.h"

extern const Page SYSTEM_PAGE;

static inline bool system_is_there(const Menu *menu)
{
    return menu->worker_options.system_socket != NULL;
}

/* The rows that install the image on a disk, and what is on a stick. Their page draws the second.
 */
void system_list_installs(Menu *menu);
void system_draw_outcome(const Menu *menu, const MenuPen *pen, Rect *area);

/* When JOB_SYSTEM or JOB_SYSTEM_STATUS is done. */
void system_done(Menu *menu);

/* In the cabinet's language. */
Phrase system_words(const Translations *words, const char *key, const char *detail);
