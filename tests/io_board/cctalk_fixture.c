#include "tests/io_board/cctalk_fixture.h"

#include <stdio.h>

#include "common/link/transport.h"
#include "tests/support/test.h"

static const Micros STEP = MILLISECONDS(10);
static const Micros TICK = MILLISECONDS(20);
static const Micros COMMIT_TIME = MILLISECONDS(40);
static const Micros BYTE_TIME = 1042;

typedef enum Fault {
    REQUEST_LOST,
    REPLY_LOST,
    BIT_FLIPPED,
    SUM_KEPT, /* two bytes change, and the simple checksum still fits */
    CUT_SHORT,
    NOISE_FIRST,
    SENT_TWICE,
    LAST_AGAIN, /* the reply before comes in this one's place */
    LATE,
    FAULT_COUNT,
} Fault;

typedef struct Cable {
    Transport transport;
    Rig *rig;
} Cable;

static Rig *rig_of(Transport *self)
{
    return ((Cable *)self)->rig;
}

static bool cable_open(Transport *self, Error *error)
{
    Rig *rig = rig_of(self);
    rig->ports_open += !rig->adapter_is_out;
    return !rig->adapter_is_out || error_set(error, "/bus: cannot open");
}

static void cable_close(Transport *self)
{
    rig_of(self)->ports_open--;
    buffer_free(&rig_of(self)->incoming);
}

static ptrdiff_t cable_read(Transport *self, uint8_t *out, size_t capacity)
{
    Rig *rig = rig_of(self);
    const size_t size = rig->incoming.size < capacity ? rig->incoming.size : capacity;
    if (rig->adapter_is_out) {
        return TRANSPORT_GONE;
    }
    if (size == 0 || rig->now < rig->arrives_at) {
        return 0;
    }
    memcpy(out, rig->incoming.data, size);
    buffer_truncate(&rig->incoming, 0);
    return (ptrdiff_t)size;
}

static void deliver(Rig *rig, Bytes reply, Fault fault)
{
    Random *random = &rig->random;
    const size_t start = rig->incoming.size;
    const uint8_t change = (uint8_t)(1U << random_below(random, 8));
    if (fault == NOISE_FIRST) {
        buffer_add_u8(&rig->incoming, (uint8_t)random_below(random, 3));
    }
    if (fault == LAST_AGAIN) {
        buffer_add(&rig->incoming, rig->last_reply, rig->last_reply_size);
    } else if (fault != REPLY_LOST) {
        buffer_add(&rig->incoming, reply.data, reply.size - (fault == CUT_SHORT));
    }
    if (fault == SENT_TWICE) {
        buffer_add(&rig->incoming, reply.data, reply.size);
    } else if (fault == BIT_FLIPPED) {
        rig->incoming.data[start + random_below(random, (uint32_t)reply.size)] ^= change;
    } else if (fault == SUM_KEPT) {
        uint8_t *data = rig->incoming.data + start + 4;
        const uint8_t shift = (uint8_t)(1 + random_below(random, 255));
        data[random_below(random, (uint32_t)reply.size - 4)] += shift;
        data[random_below(random, (uint32_t)reply.size - 4)] -= shift;
    }
    rig->arrives_at += (Micros)reply.size * BYTE_TIME + (fault == LATE ? MILLISECONDS(100) : 0);
    memcpy(rig->last_reply, reply.data, reply.size);
    rig->last_reply_size = reply.size;
}

static ptrdiff_t cable_write(Transport *self, Bytes bytes)
{
    Rig *rig = rig_of(self);
    if (rig->adapter_is_out) {
        return TRANSPORT_GONE;
    }
    const bool fails = random_chance(&rig->random, rig->fault_share);
    const Fault fault = fails ? random_below(&rig->random, FAULT_COUNT) : FAULT_COUNT;
    rig->faults += fails;
    rig->arrives_at = rig->now + (Micros)bytes.size * BYTE_TIME;
    if (rig->bus.echoes) {
        buffer_add(&rig->incoming, bytes.data, bytes.size);
    }
    for (size_t i = 0; i < bytes.size && fault != REQUEST_LOST; i++) {
        uint8_t reply[SIM_CCTALK_FRAME_LIMIT];
        const size_t size = sim_cctalk_hear(&rig->bus, bytes.data[i], rig->now, reply);
        if (size > 0) {
            deliver(rig, (Bytes){reply, size}, fault);
        }
    }
    return (ptrdiff_t)bytes.size;
}

static void cable_wait(Transport *self, bool writing, Micros timeout)
{
    (void)writing;
    rig_of(self)->now += timeout;
}

static const char *cable_name(const Transport *self)
{
    (void)self;
    return "/bus";
}

static void cable_destroy(Transport *self)
{
    free(self);
}

static bool cable_set_baud(Transport *self, uint32_t baud)
{
    (void)self;
    return baud == 9600;
}

Rig *rig_new(void)
{
    Rig *rig = memory_new(1, sizeof *rig);
    rig->bus.echoes = true;
    rig->currency = "USD";
    rig->accepts = true;
    rig->random = random_seeded(1, 0);
    return rig;
}

void rig_free(Rig *rig)
{
    rig_stop(rig);
    assert_int_equal(rig->ports_open, 0);
    buffer_free(&rig->incoming);
    free(rig);
}

SimCctalk *rig_add(Rig *rig, SimCctalk device)
{
    const size_t index = rig->bus.count++;
    DeviceConfig *config = &rig->sections[index].config;
    *config = (DeviceConfig){.kind = "cctalk", .seats = (uint16_t)(3U << index)};
    snprintf(config->name, sizeof config->name, "slot-%zu", index + 1);
    device_config_add(config, "port", "/bus", 1);
    device_config_add(config, "address", file_path("%u", device.address).text, 2);
    rig->bus.devices[index] = device;
    return &rig->bus.devices[index];
}

void rig_start(Rig *rig)
{
    for (Section *section = rig->sections; section->config.seats; section++) {
        Cable *cable = memory_new(1, sizeof *cable);
        *cable = (Cable){{cable_open, cable_close, cable_read, cable_write, cable_wait, cable_name,
                          cable_destroy, cable_set_baud},
                         rig};
        const DeviceSetup setup = {&section->config, true, .simulated_line = &cable->transport};
        Error error;
        section->device = cctalk_driver.open(&setup, &error);
        assert_done(section->device, error);
    }
}

void rig_stop(Rig *rig)
{
    for (Section *section = rig->sections; section->device; section++) {
        cctalk_driver.close(section->device);
        section->device = NULL;
        section->is_sending = false;
        section->status = (DeviceStatus){0};
    }
}

void rig_crash(Rig *rig)
{
    const bool was_out = rig->adapter_is_out;
    rig->adapter_is_out = true;
    rig_stop(rig);
    rig->adapter_is_out = was_out;
}

static void commit(Section *section)
{
    const Counts *sent = &section->sent;
    for (size_t i = 0; sent->identity == section->booked.identity && i < MONEY_CHANNEL_LIMIT; i++) {
        const uint32_t rise = sent->taken[i] - section->booked.taken[i];
        if (rise > 0) {
            assert_in_range(rise, 1, 20);
            assert_int_equal(sent->channels[i].seats, section->config.seats);
        }
        section->credits[i] += rise;
        section->hundredths += (uint64_t)rise * sent->channels[i].value;
        section->tokens += sent->channels[i].value == 0 ? rise : 0;
    }
    section->booked = *sent;
    section->is_sending = false;
}

void rig_tick(const Rig *rig, Section *section)
{
    DeviceStatus *status = &section->status;
    *status = (DeviceStatus){0};
    cctalk_driver.poll(section->device, status);
    section->restarts += status->restarted != NULL;
    if (status->unaccounted) {
        section->unaccounted++;
        snprintf(section->told, sizeof section->told, "%s", status->unaccounted);
    }
    if (section->is_sending && rig->now >= section->commit_at && !rig->disk_hangs) {
        commit(section);
    }
    Counts counts = section->booked;
    const bool has_counts = status->state == DEVICE_PRESENT && !rig->has_no_books &&
                            cctalk_driver.read_counts(section->device, &section->booked, &counts);
    if (has_counts && !section->is_sending &&
        memcmp(&counts, &section->booked, sizeof counts) != 0) {
        section->sent = counts;
        section->is_sending = true;
        section->commit_at = rig->now + COMMIT_TIME;
    }
    const bool accepts = rig->accepts && has_counts && counts.identity == section->booked.identity;
    const DeviceOutputs outputs = {.currency = rig->currency,
                                   .accept = accepts ? section->config.seats : 0,
                                   .test_mode = rig->test_mode};
    cctalk_driver.set_outputs(section->device, &outputs);
}

void rig_run(Rig *rig, Micros span)
{
    for (const Micros until = rig->now + span; rig->now < until;) {
        rig->now += STEP;
        sim_cctalk_step(&rig->bus, rig->now);
        for (Section *section = rig->sections; section->device; section++) {
            cctalk_driver.step(section->device, rig->now);
            if (rig->now % TICK == 0 && !rig->main_thread_hangs) {
                rig_tick(rig, section);
            }
        }
    }
}

void rig_boot(Rig *rig)
{
    rig_start(rig);
    const Micros deadline = rig->now + SECONDS(30);
    for (const Section *section = rig->sections; section->device; section++) {
        while (!section->status.ready || section->status.accepting != section->config.seats) {
            assert_true(rig->now < deadline);
            rig_run(rig, TICK);
        }
    }
}
