/* The running rankings. Their owner hands in requests and reads a view, and never waits: the file,
 * the QR codes, the page and the relay are seen to on their own thread, or in rankings_step() on a
 * virtual clock. They know nothing of money. */
#pragma once

#include "app/rankings/page.h"
#include "app/rankings/view.h"
#include "app/settings/settings.h"
#include "common/base/file.h"

typedef struct Rankings Rankings;

/* What they follow of the cabinet. */
typedef struct RankingsBrief {
    FilePath folder;
    uint32_t today;
    SettingText name;
    SettingText link; /* empty for none */
    bool serves_page;
    PageLooks looks;
} RankingsBrief;

/* They do nothing until they are briefed. `relay_socket` is as relay_open() takes it, and must
 * outlast them. */
Rankings *rankings_new(const VenueNetwork *network, const char *relay_socket);

/* Does what is left, and saves it. NULL is allowed. */
void rankings_free(Rankings *rankings);

/* Use one or the other. */
void rankings_start_thread(Rankings *rankings);
void rankings_step(Rankings *rankings, Micros now);

void rankings_brief(Rankings *rankings, const RankingsBrief *brief);

/* False if there is no room for it. */
bool rankings_ask(Rankings *rankings, const RankingsRequest *request);

/* The newest view, which is always at the same address. */
const RankingsView *rankings_view(Rankings *rankings);
