/* The settings, a page for each group of the one table. */
#pragma once

#include "app/service/page.h"

extern const Page SETTINGS_PAGE;
