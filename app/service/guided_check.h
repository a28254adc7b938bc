/* The pages of the guided check: the walk round the table, and then what it has found. */
#pragma once

#include "app/service/page.h"

extern const Page GUIDED_CHECK_PAGE;
