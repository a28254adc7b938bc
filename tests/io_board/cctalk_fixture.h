/* The ccTalk driver between simulated devices and a stand-in for the cabinet and its books, on the
 * virtual clock. Section N of the configuration is for device N of the bus. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/random.h"
#include "io_board/device.h"
#include "tests/io_board/cctalk_sim.h"

extern const Driver cctalk_driver;

/* One [device], and its part of the books. */
typedef struct Section {
    DeviceConfig config;
    void *device;
    DeviceStatus status;

    Counts booked;
    Counts sent; /* on its way to the disk, where a crash loses it */
    Micros commit_at;
    bool is_sending;
    uint32_t credits[MONEY_CHANNEL_LIMIT];
    uint64_t hundredths;
    uint32_t tokens;

    unsigned unaccounted; /* how many were told, and the last */
    char told[200];
    unsigned restarts;
} Section;

typedef struct Rig {
    SimCctalkBus bus;
    Section sections[SIM_CCTALK_DEVICE_LIMIT];
    Micros now;

    /* The cabinet. */
    const char *currency;
    bool accepts;
    bool test_mode;
    bool has_no_books;
    bool disk_hangs;
    bool main_thread_hangs;

    /* The cable. */
    bool adapter_is_out;
    float fault_share; /* of the exchanges */
    uint64_t faults;
    Random random;
    Buffer incoming;
    Micros arrives_at;
    uint8_t last_reply[SIM_CCTALK_FRAME_LIMIT];
    size_t last_reply_size;
    unsigned ports_open;
} Rig;

/* With an echo, in USD, and accepting. The host is still off. */
Rig *rig_new(void);
void rig_free(Rig *rig);

/* Device N serves the seats N and N + 1. */
SimCctalk *rig_add(Rig *rig, SimCctalk device);

void rig_start(Rig *rig);
void rig_stop(Rig *rig);

/* The devices are told nothing, and what the books had not committed is lost. */
void rig_crash(Rig *rig);

void rig_run(Rig *rig, Micros span);

/* Starts the host, and runs until every device accepts. */
void rig_boot(Rig *rig);

/* The cabinet's part of one tick for one device. It serves on the real clock too. */
void rig_tick(const Rig *rig, Section *section);
