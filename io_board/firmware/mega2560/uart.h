/* The line to the host: USART 0 at 500 kbaud, 8N1, with a ring for each direction. */
#pragma once

#include "common/base/bytes.h"

void uart_start(void);

/* IoHardware's `send`. The context is not used. */
bool uart_send(void *context, Bytes bytes);

/* False if no byte is waiting. One that finds the ring full is lost, and its frame fails the CRC.
 */
bool uart_receive(uint8_t *byte);
