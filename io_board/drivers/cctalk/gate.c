#include "io_board/drivers/cctalk/gate.h"

enum { USE_STACKER = 1, USE_ESCROW = 2, USUAL_MASK_SIZE = 2 };

static const Micros LOOK_EVERY = SECONDS(1);

static void begin_writing(CctalkGate *gate, const CctalkSurvey *device)
{
    const bool needs_mode = device->takes_notes && gate->aim != 0 && !gate->has_no_mode;
    gate->step = needs_mode ? CCTALK_GATE_SET_MODE : CCTALK_GATE_SET_MASK;
    gate->has_written = true;
    gate->is_settled = false;
}

bool cctalk_gate_question(CctalkGate *gate, const CctalkSurvey *device, uint16_t aim, Micros now,
                          CctalkQuestion *question)
{
    if (aim != gate->aim) {
        gate->aim = aim;
        begin_writing(gate, device);
    } else if (gate->step == CCTALK_GATE_IDLE && now >= gate->due) {
        gate->step = CCTALK_GATE_GET_MASK;
        gate->has_written = false;
    }
    switch (gate->step) {
    case CCTALK_GATE_IDLE:
        return false;
    case CCTALK_GATE_SET_MODE:
        *question = (CctalkQuestion){CCTALK_SET_NOTE_MODE, 1, .data = {USE_STACKER | USE_ESCROW}};
        break;
    case CCTALK_GATE_SET_MASK:
        /* Channels beyond the sixteenth are shut. */
        *question = (CctalkQuestion){CCTALK_SET_MASK,
                                     (uint8_t)(gate->mask_size ? gate->mask_size : USUAL_MASK_SIZE),
                                     .data = {(uint8_t)aim, (uint8_t)(aim >> 8)}};
        break;
    case CCTALK_GATE_SET_MASTER:
        *question = (CctalkQuestion){CCTALK_SET_MASTER, 1, .data = {aim != 0}};
        break;
    case CCTALK_GATE_GET_MASK:
        *question = (CctalkQuestion){CCTALK_GET_MASK, .shortest = USUAL_MASK_SIZE,
                                     .longest = CCTALK_REQUEST_DATA_LIMIT};
        break;
    case CCTALK_GATE_GET_MASTER:
        *question = (CctalkQuestion){CCTALK_GET_MASTER, .shortest = 1, .longest = 1};
        break;
    }
    return true;
}

static void judge(CctalkGate *gate, const CctalkSurvey *device, bool master_is_on, Micros now)
{
    gate->is_open = master_is_on && gate->mask != 0;
    /* Fewer channels will do, since a switch on the device may keep some shut. */
    gate->is_settled = gate->aim ? gate->is_open && !(gate->mask & ~gate->aim) : !gate->is_open;
    gate->step = CCTALK_GATE_IDLE;
    gate->due = now + LOOK_EVERY;
    if (!gate->is_settled && !gate->has_written) {
        begin_writing(gate, device);
    } else {
        gate->defied = gate->aim && !gate->is_open ? gate->defied + 1 : 0;
    }
}

void cctalk_gate_take(CctalkGate *gate, const CctalkSurvey *device, const Bytes *answer, Micros now)
{
    switch (gate->step) {
    case CCTALK_GATE_SET_MODE:
        gate->has_no_mode = !answer;
        gate->step = CCTALK_GATE_SET_MASK;
        break;
    case CCTALK_GATE_SET_MASK:
        gate->step = device->has_master ? CCTALK_GATE_SET_MASTER : CCTALK_GATE_GET_MASK;
        break;
    case CCTALK_GATE_SET_MASTER:
        gate->step = CCTALK_GATE_GET_MASK;
        break;
    case CCTALK_GATE_GET_MASK:
        gate->mask = (uint16_t)(answer ? answer->data[0] | answer->data[1] << 8 : gate->aim);
        gate->mask_size = (uint8_t)(answer ? answer->size : 0);
        gate->step = CCTALK_GATE_GET_MASTER;
        if (!device->has_master) {
            judge(gate, device, true, now);
        }
        break;
    default:
        judge(gate, device, answer && answer->data[0] & 1, now);
    }
}
