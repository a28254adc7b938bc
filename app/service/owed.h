/* What an attendant settles with a player: tickets that are owed or held, and service credits. */
#pragma once

#include "app/service/page.h"

extern const Page OWED_PAGE;
extern const Page SERVICE_CREDITS_PAGE;
