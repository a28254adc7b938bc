/* The menu's page of the rankings, and the pairing of a venue's cabinets. */
#pragma once

#include "app/service/page.h"

extern const Page RANKINGS_PAGE;
