/* What a catch sets off. */
#pragma once

#include "app/games/fishing/sea.h"

/* Does what the fish's disc and its species' power do, to the credit of those who caught it. */
void powers_set_off(Sea *sea, const Fish *caught, FishingEvents *events);
