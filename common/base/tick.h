/* The beat that games, the till and the virtual sound clock all keep. */
#pragma once

enum { TICKS_PER_SECOND = 60 };
