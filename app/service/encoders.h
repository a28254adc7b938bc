/* The pages for USB encoders: a test of their buttons, and the lesson that learns their mapping. */
#pragma once

#include "app/service/page.h"

/* Their rows of the page of tests; none on a cabinet with no encoder. */
void encoders_list_tests(Menu *menu);

/* Whether the panel is dead until the lesson has been given. */
bool encoders_need_lesson(const Menu *menu);

/* Lays the lesson over whatever page is open, unless it is there already. */
void encoders_begin_lesson(Menu *menu);
