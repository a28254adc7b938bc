#include "tests/io_board/host_fixture.h"

#include "common/link/wire.h"

HostFixture host_fixture_new(Micros now, uint32_t first_stamp)
{
    Wire wire = wire_new("cable", 4096);
    Transport *cable = faulty_new(wire.host, first_stamp);
    return (HostFixture){.host = io_host_new(cable, first_stamp),
                         .cable = cable,
                         .board_end = wire.board,
                         .now = now};
}

void host_fixture_run(HostFixture *pc, uint32_t ms)
{
    for (uint32_t i = 0; i < ms; i++) {
        pc->now += MILLISECONDS(1);
        pc->run_board(pc->board, pc->now);
        if (!pc->owner_hung) {
            io_host_set_outputs(pc->host, &pc->outputs);
        }
        if (!pc->host_hung) {
            io_host_step(pc->host, pc->now);
        }
    }
}

void host_fixture_open(HostFixture *pc)
{
    pc->outputs.claim = (IoClaim){0, HOST_FIXTURE_TOKEN};
    pc->outputs.control.token = HOST_FIXTURE_TOKEN;
    pc->outputs.control.accept = pc->outputs.control.pay = IO_ALL_SEATS;
    host_fixture_await(pc, 5000,
                       host_fixture_report(pc)->present &&
                           host_fixture_status(pc)->accepting == IO_ALL_SEATS);
}

void host_fixture_configure(HostFixture *pc, IoSettings settings)
{
    pc->outputs.has_settings = true;
    pc->outputs.settings = settings;
    host_fixture_run(pc, 1);
    host_fixture_await(pc, 500, host_fixture_report(pc)->settings_agree);
}

const IoReport *host_fixture_report(HostFixture *pc)
{
    return io_host_report(pc->host);
}

const IoHeartbeat *host_fixture_status(HostFixture *pc)
{
    return &host_fixture_report(pc)->heartbeat;
}

const IoCounts *host_fixture_counts(HostFixture *pc)
{
    return &host_fixture_report(pc)->counters.counts;
}
