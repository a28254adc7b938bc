#include "tests/io_board/desk.h"

#include "common/link/wire.h"

Desk desk_new(Micros now, uint32_t first_stamp)
{
    Wire wire = wire_new("cable", 4096);
    Transport *cable = faulty_new(wire.host, first_stamp);
    return (Desk){.host = io_host_new(cable, first_stamp),
                  .cable = cable,
                  .board_end = wire.board,
                  .now = now};
}

void desk_run(Desk *desk, uint32_t ms)
{
    for (uint32_t i = 0; i < ms; i++) {
        desk->now += MILLISECONDS(1);
        desk->run_board(desk->board, desk->now);
        if (!desk->owner_hung) {
            io_host_set_outputs(desk->host, &desk->outputs);
        }
        if (!desk->host_hung) {
            io_host_step(desk->host, desk->now);
        }
    }
}

void desk_open(Desk *desk)
{
    desk->outputs.claim = (IoClaim){0, DESK_TOKEN};
    desk->outputs.control.token = DESK_TOKEN;
    desk->outputs.control.accept = desk->outputs.control.pay = IO_ALL_SEATS;
    desk_await(desk, 5000,
               desk_report(desk)->present && desk_status(desk)->accepting == IO_ALL_SEATS);
}

void desk_configure(Desk *desk, IoSettings settings)
{
    desk->outputs.has_settings = true;
    desk->outputs.settings = settings;
    desk_run(desk, 1);
    desk_await(desk, 500, desk_report(desk)->settings_agree);
}

const IoReport *desk_report(Desk *desk)
{
    return io_host_report(desk->host);
}

const IoHeartbeat *desk_status(Desk *desk)
{
    return &desk_report(desk)->heartbeat;
}

const IoCounts *desk_counts(Desk *desk)
{
    return &desk_report(desk)->counters.counts;
}
