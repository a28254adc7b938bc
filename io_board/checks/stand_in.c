#include "io_board/checks/stand_in.h"

#include <strings.h>

enum { PRESS_MS = 100 };

static const Micros MOVE_EVERY = MILLISECONDS(500);

void stand_in_press(SimBoard *board, uint8_t group, uint8_t index)
{
    sim_board_act(board, (SimAction){SIM_PRESS, group, (uint8_t)(1U << index), PRESS_MS});
    sim_board_act(board, (SimAction){SIM_RELEASE, group, (uint8_t)(1U << index), 0});
}

/* The button by which it answers, or -1. */
static int answer_to(const StandIn *person, const Guide *guide, SimBoard *board)
{
    const SimPanel *panel = sim_board_panel(board);
    const uint8_t seat = guide->group;
    if (guide->step == GUIDE_BUTTON || guide->step == GUIDE_SWITCH) {
        return guide->index;
    }
    if (guide->step == GUIDE_DOOR) {
        return INDEX_FIRE;
    }
    const SeatLights *lights = &sim_board_lights(board)->table.seats[seat];
    const uint64_t tickets = panel->totals.tickets_out[seat] - person->before.tickets_out[seat];
    switch (guide->step) {
    case GUIDE_TICKETS:
        return tickets == GUIDE_TICKET_COUNT ? INDEX_FIRE : INDEX_DOWN;
    case GUIDE_LAMP:
    case GUIDE_LAMP_OFF:
        return panel->outputs_before.masks[IO_LAMPS] >> seat & 1 ? INDEX_FIRE : INDEX_DOWN;
    case GUIDE_BUTTON_LAMP:
        return lights->buttons ? ffs(lights->buttons) - 1 : INDEX_DOWN;
    case GUIDE_STRIP:
        if (!lights->spot.red) {
            return INDEX_DOWN;
        }
        return seat_lights_at(lights, 0)->red && seat_lights_at(lights, UINT8_MAX)->blue
                   ? INDEX_FIRE
                   : INDEX_POWER;
    default:
        return -1;
    }
}

void stand_in_step(StandIn *person, const Guide *guide, SimBoard *board, Micros now)
{
    if (person->serial != guide->serial) {
        person->serial = guide->serial;
        person->moves = 0;
        if (guide->step == GUIDE_PAYOUT) {
            person->before = sim_board_panel(board)->totals;
        }
    }
    if (now - guide->asked_at < MOVE_EVERY * (person->moves + 1)) {
        return;
    }
    int button = person->moves == 0 ? answer_to(person, guide, board) : -1;
    if (guide->step == GUIDE_COIN || guide->step == GUIDE_LOCKOUT || guide->step == GUIDE_LINE_2) {
        if (person->moves == 0) {
            const uint8_t line =
                (uint8_t)(guide->group + (guide->step == GUIDE_LINE_2 ? IO_LINE_2 : 0));
            sim_board_act(board, (SimAction){SIM_PULSE, line, 0, SIM_COIN_MS});
        }
        /* A coin that has counted would have brought the next question by now. */
        button = person->moves == 4 ? INDEX_DOWN : -1;
    }
    person->moves++;
    if (button >= 0) {
        (person->press ? person->press : stand_in_press)(
            board, guide->step == GUIDE_DOOR ? 0 : guide->group, (uint8_t)button);
    }
}
