/* Milliseconds, from timer 0. */
#pragma once

#include <stdbool.h>

void timer_start(void);

/* True once for each that has passed. Up to 255 can wait. */
bool timer_take_ms(void);
