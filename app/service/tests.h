/* The list of tests, and those of the speakers, the screen and the crypto board. */
#pragma once

#include "app/service/page.h"

extern const Page TESTS_PAGE, SCREEN_PAGE, SPEAKERS_PAGE;
