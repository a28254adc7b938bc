/* What the menu has for USB encoders alone: the lesson that learns their mapping. */
#pragma once

#include "app/service/page.h"

/* Their rows of the chosen device's page; none if it is of another kind. */
void encoders_list_rows(Menu *menu);

/* The name of what the chosen device last sent, mapped or not; or nothing. */
Phrase encoders_last_input(const Menu *menu);

/* Whether a panel is dead until the lesson has been given. */
bool encoders_need_lesson(const Menu *menu);

/* Then lays the lesson over whatever page is open, unless it is there already. */
void encoders_begin_lesson(Menu *menu);
