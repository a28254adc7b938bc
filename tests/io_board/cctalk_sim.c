#include "tests/io_board/cctalk_sim.h"

#include <string.h>

enum { IGNORED = -1, REFUSED = -2, NOTE_RETURNED = 1, NOTE_INHIBITED = 4, COIN_INHIBITED = 2 };

static const Micros COIN_WATCHDOG = SECONDS(1);
static const Micros NOTE_WATCHDOG = SECONDS(5);
static const Micros ESCROW_TIME = SECONDS(5);
static const Micros STACKING_TIME = MILLISECONDS(400);
static const Micros FRAME_GAP = MILLISECONDS(50);

SimCctalk sim_cctalk_coins(uint8_t address)
{
    return (SimCctalk){.address = address,
                       .category = "Coin Acceptor",
                       .serial = 70000U + address,
                       .ids = {"US025A", "US100A", "US010A", "TK830A"},
                       .channel_count = SIM_CCTALK_CHANNELS,
                       .master = true};
}

SimCctalk sim_cctalk_notes(uint8_t address)
{
    return (SimCctalk){.address = address,
                       .takes_notes = true,
                       .uses_crc = true,
                       .category = "Bill Validator",
                       .serial = 1600U + address,
                       .ids = {"US0001A", "US0005A", "US0020A"},
                       .channel_count = SIM_CCTALK_CHANNELS,
                       .scale = 100,
                       .decimals = 2};
}

void sim_cctalk_add_event(SimCctalk *device, uint8_t channel, uint8_t code)
{
    memmove(device->events[1], device->events[0], sizeof device->events - sizeof device->events[0]);
    device->events[0][0] = channel;
    device->events[0][1] = code;
    device->counter = (uint8_t)(device->counter % 255 + 1);
}

bool sim_cctalk_insert(SimCctalk *device, uint8_t channel, Micros now)
{
    const bool is_open = device->master && device->mask >> (channel - 1) & 1 && !device->fault;
    if (!device->takes_notes) {
        const bool keeps = is_open && now - device->polled_at < COIN_WATCHDOG;
        device->kept[channel - 1] += keeps;
        sim_cctalk_add_event(device, keeps ? channel : 0, keeps ? 1 : COIN_INHIBITED);
        return keeps;
    }
    /* A validator that is switched off or busy does not even draw the note in. */
    if (device->note || !device->master || device->fault) {
        return false;
    }
    device->note = is_open ? channel : 0;
    device->note_until = now + ESCROW_TIME;
    sim_cctalk_add_event(device, device->note, is_open ? 1 : NOTE_INHIBITED);
    return is_open;
}

static void finish_note(SimCctalk *device)
{
    device->kept[device->note - 1] += device->is_stacking;
    device->returned += !device->is_stacking;
    sim_cctalk_add_event(device, device->is_stacking ? device->note : 0,
                         device->is_stacking ? 0 : NOTE_RETURNED);
    device->note = 0;
    device->is_stacking = false;
}

void sim_cctalk_restart(SimCctalk *device)
{
    if (device->note) {
        finish_note(device);
    }
    device->mask = 0;
    device->master = !device->takes_notes;
    device->counter = 0;
    memset(device->events, 0, sizeof device->events);
}

static void switch_master(SimCctalk *device, bool is_on)
{
    device->master = is_on && !(device->takes_notes && device->fault);
    if (device->takes_notes && !is_on) {
        sim_cctalk_add_event(device, 0, 0);
    }
}

void sim_cctalk_step(SimCctalkBus *bus, Micros now)
{
    for (SimCctalk *device = bus->devices; device < bus->devices + bus->count; device++) {
        if (device->note && now >= device->note_until) {
            finish_note(device);
        }
        if (device->takes_notes && device->master &&
            (device->fault || now - device->polled_at > NOTE_WATCHDOG)) {
            switch_master(device, false);
        }
    }
}

static int put(uint8_t *out, const void *data, size_t size)
{
    memcpy(out, data, size);
    return (int)size;
}

static int put_text(uint8_t *out, const char *text)
{
    return put(out, text, strlen(text));
}

static int put_number(uint8_t *out, uint32_t number, int size)
{
    for (int i = 0; i < size; i++) {
        out[i] = (uint8_t)(number >> 8 * i);
    }
    return size;
}

static int put_id(const SimCctalk *device, uint8_t channel, uint8_t *out)
{
    if (channel == 0 || channel > device->channel_count) {
        return IGNORED;
    }
    const char *blank = device->takes_notes ? "......." : "......";
    return put_text(out, device->ids[channel - 1] ? device->ids[channel - 1] : blank);
}

static int put_events(SimCctalk *device, Micros now, uint8_t *out)
{
    device->polled_at = now;
    out[0] = device->counter;
    return 1 + put(out + 1, device->events, sizeof device->events);
}

static int route(SimCctalk *device, uint8_t code, Micros now, uint8_t *out)
{
    if (!device->note || device->is_stacking) {
        return put_number(out, 254, 1);
    }
    device->is_stacking = code == 1;
    device->note_until = now + (device->is_stacking ? STACKING_TIME : ESCROW_TIME);
    if (code == 0) {
        finish_note(device);
    }
    return 0;
}

static int answer_as_validator(SimCctalk *device, uint8_t header, const uint8_t *data, uint8_t size,
                               Micros now, uint8_t *out)
{
    switch (header) {
    case 159:
        return put_events(device, now, out);
    case 157:
        return size == 1 ? put_id(device, data[0], out) : IGNORED;
    case 156:
        return size == 2 ? put_number(out, device->scale | (uint32_t)device->decimals << 16, 3)
                         : IGNORED;
    case 154:
        return size == 1 ? route(device, data[0], now, out) : IGNORED;
    case 153:
        return size == 1 && data[0] & 2 ? 0 : IGNORED;
    default:
        return IGNORED;
    }
}

/* Gives the size of the answer's data. */
static int answer(SimCctalk *device, uint8_t header, const uint8_t *data, uint8_t size, Micros now,
                  uint8_t *out)
{
    static const uint8_t ENCRYPTION_QUESTION[] = {170, 85, 0, 0, 85, 170};
    if (header == 111 && size == 6 && memcmp(data, ENCRYPTION_QUESTION, size) == 0) {
        return put(out, (uint8_t[17]){device->encrypts, 0, 24}, 17);
    }
    if (device->encrypts || device->lacks[header]) {
        return IGNORED;
    }
    switch (header) {
    case 254:
        return 0;
    case 245:
        return put_text(out, device->category);
    case 242:
        return put_number(out, device->serial, 3);
    case 232:
        return put_number(out, device->fault, 1);
    case 231:
        device->mask = (uint16_t)(size >= 2 ? data[0] | data[1] << 8 : device->mask);
        return size >= 2 ? 0 : REFUSED;
    case 230:
        return put_number(out, device->mask, 2);
    case 229:
        return device->takes_notes ? IGNORED : put_events(device, now, out);
    case 228:
        if (size == 1) {
            switch_master(device, data[0] & 1);
        }
        return size == 1 ? 0 : REFUSED;
    case 227:
        return put_number(out, device->master, 1);
    case 184:
        return size == 1 && !device->takes_notes ? put_id(device, data[0], out) : IGNORED;
    case 4:
        return put(out, (uint8_t[]){1, 4, 7}, 3);
    case 1:
        sim_cctalk_restart(device);
        return 0;
    default:
        return device->takes_notes ? answer_as_validator(device, header, data, size, now, out)
                                   : IGNORED;
    }
}

/* Fills in the last byte, and with a CRC the third. */
static void seal(uint8_t *frame, bool uses_crc)
{
    const size_t last = 4 + (size_t)frame[1];
    uint32_t check = 0;
    for (size_t i = 0; i < last; i++) {
        if (!uses_crc) {
            check -= frame[i];
        } else if (i != 2) {
            uint32_t top = (check >> 8 ^ frame[i]) & 0xFF;
            top ^= top >> 4;
            check = (check << 8 ^ top << 12 ^ top << 5 ^ top) & 0xFFFF;
        }
    }
    frame[2] = uses_crc ? (uint8_t)check : frame[2];
    frame[last] = (uint8_t)(uses_crc ? check >> 8 : check);
}

static size_t reply_of(SimCctalk *device, const uint8_t *frame, Micros now, uint8_t *reply)
{
    const size_t size = 5 + (size_t)frame[1];
    uint8_t sealed[SIM_CCTALK_FRAME_LIMIT];
    seal(memcpy(sealed, frame, size), device->uses_crc);
    if (device->is_unplugged || frame[0] != device->address || memcmp(sealed, frame, size) != 0) {
        return 0;
    }
    const int length = answer(device, frame[3], frame + 4, frame[1], now, reply + 4);
    if (length == IGNORED) {
        return 0;
    }
    reply[0] = device->uses_crc ? 1 : frame[2];
    reply[1] = (uint8_t)(length == REFUSED ? 0 : length);
    reply[2] = device->address;
    reply[3] = length == REFUSED ? 5 : 0;
    seal(reply, device->uses_crc);
    return 5 + (size_t)reply[1];
}

size_t sim_cctalk_hear(SimCctalkBus *bus, uint8_t byte, Micros now,
                       uint8_t reply[SIM_CCTALK_FRAME_LIMIT])
{
    bus->frame_size = now - bus->heard_at < FRAME_GAP ? bus->frame_size : 0;
    bus->heard_at = now;
    bus->frame[bus->frame_size++] = byte;
    if (bus->frame_size < 5 || bus->frame_size < 5 + (size_t)bus->frame[1]) {
        return 0;
    }
    bus->frame_size = 0;
    size_t longest = 0;
    for (size_t i = 0; i < bus->count; i++) {
        uint8_t own[SIM_CCTALK_FRAME_LIMIT];
        const size_t size = reply_of(&bus->devices[i], bus->frame, now, own);
        /* Two that answer at once both pull the wire low, and not quite in step. */
        for (size_t at = 0; at < size; at++) {
            reply[at] = (uint8_t)(at < longest ? reply[at] & own[at] << 1 : own[at]);
        }
        longest = size > longest ? size : longest;
    }
    return longest;
}
