/* The LED strip, of APA102s or SK9822s on the SPI pins. These have a clock line, so a picture may
 * go out in small pieces between scans. A strip with one wire would stop the scan for milliseconds.
 */
#pragma once

#include "io_board/protocol/messages.h"

void strip_start(void);

/* Asks for the strip to be painted again, once the picture that is under way is out. */
void strip_repaint(void);

/* For each pass of the loop. It sends six LEDs at most, which takes about 0.1 ms. */
void strip_step(const IoLights *lights);
