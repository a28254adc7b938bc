#include "io_board/firmware/mega2560/uart.h"

#include <avr/interrupt.h>

/* Each index is one byte that only one side changes, so it wraps by itself and needs no lock. */
typedef struct Ring {
    uint8_t head;
    uint8_t tail;
    uint8_t bytes[256];
} Ring;

enum { AT_REST = 1 << RXCIE0 | 1 << RXEN0 | 1 << TXEN0, SENDING = AT_REST | 1 << UDRIE0 };

static volatile Ring incoming;
static volatile Ring outgoing;

void uart_start(void)
{
    UCSR0A = 0; /* the bootloader leaves double speed on */
    UCSR0C = 1 << UCSZ01 | 1 << UCSZ00;
    UBRR0 = 1; /* 16 MHz / 16 / 2 */
    UCSR0B = AT_REST;
}

bool uart_send(void *context, Bytes bytes)
{
    (void)context;
    uint8_t head = outgoing.head;
    /* A whole frame or none of it. */
    if (bytes.size > (uint8_t)(outgoing.tail - head - 1)) {
        return false;
    }
    for (size_t i = 0; i < bytes.size; i++) {
        outgoing.bytes[head++] = bytes.data[i];
    }
    outgoing.head = head;
    UCSR0B = SENDING;
    return true;
}

bool uart_receive(uint8_t *byte)
{
    const uint8_t tail = incoming.tail;
    if (tail == incoming.head) {
        return false;
    }
    *byte = incoming.bytes[tail];
    incoming.tail = (uint8_t)(tail + 1);
    return true;
}

ISR(USART0_RX_vect)
{
    const uint8_t head = incoming.head;
    incoming.bytes[head] = UDR0;
    /* In a full ring the byte is lost, which the frame's CRC then shows. */
    if ((uint8_t)(head + 1) != incoming.tail) {
        incoming.head = (uint8_t)(head + 1);
    }
}

ISR(USART0_UDRE_vect)
{
    const uint8_t tail = outgoing.tail;
    if (tail == outgoing.head) {
        UCSR0B = AT_REST;
    } else {
        UDR0 = outgoing.bytes[tail];
        outgoing.tail = (uint8_t)(tail + 1);
    }
}
