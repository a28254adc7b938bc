/* The first page, and the tickets that are owed. */
#pragma once

#include "app/service/page.h"

extern const Page HOME_PAGE;
