#include "app/cabinet/seat_faults.h"

static const Micros UNASKED_SHOWS = SECONDS(15);
static const Micros REFUSED_SHOWS = SECONDS(30);
/* A coin that was falling as its seat was locked out has landed by then. */
static const Micros LANDING = SECONDS(3);

static bool has(uint16_t seats, uint8_t seat)
{
    return seats >> seat & 1;
}

static void set(SeatFaults *faults, Alarms *alarms, Fault fault, uint8_t seat, bool stands,
                const char *detail)
{
    if (stands || has(faults->raised[fault], seat)) {
        alarms_set(alarms, fault, seat, stands, detail);
    }
    const unsigned bit = 1U << seat;
    const unsigned raised = faults->raised[fault];
    faults->raised[fault] = (uint16_t)(stands ? raised | bit : raised & ~bit);
}

static void notify(Alarms *alarms, Fault fault, uint8_t seat, const char *detail)
{
    const FaultNote note = fault_note(fault, seat, "%s", detail);
    alarms_notify(alarms, &note, false);
}

static void watch_counts(SeatFaults *faults, const SeatFaultsInput *input, uint8_t seat,
                         Alarms *alarms)
{
    const uint32_t *audits = input->counts->audits[seat];
    const uint32_t *seen = faults->seen.audits[seat];
    if (count_lead(audits[AUDIT_TICKETS_UNASKED], seen[AUDIT_TICKETS_UNASKED]) > 0) {
        faults->unasked_until[seat] = input->now + UNASKED_SHOWS;
    }
    if (count_lead(audits[AUDIT_PULSES_REFUSED], seen[AUDIT_PULSES_REFUSED]) > 0) {
        faults->refused_until[seat] = input->now + REFUSED_SHOWS;
    }
    const uint16_t bit = (uint16_t)(1U << seat);
    uint16_t served = bit;
    bool took_money = false;
    for (unsigned channel = 0; channel < MONEY_CHANNEL_LIMIT; channel++) {
        if (counts_channel_seat(input->counts, channel) == seat) {
            served |= counts_channel_seats(input->counts, channel);
            took_money |= input->counts->taken[channel] != faults->seen.taken[channel];
        }
    }
    if (input->device->status.accepting & served) {
        faults->accepted_at[seat] = input->now;
        faults->told_locked_out &= (uint16_t)~bit;
    } else if (took_money && input->now - faults->accepted_at[seat] > LANDING &&
               !(faults->told_locked_out & bit)) {
        faults->told_locked_out |= bit;
        notify(alarms, FAULT_COIN_LOCKED_OUT, seat, input->device->config->name);
    }
}

static void watch_coins(SeatFaults *faults, const SeatFaultsInput *input, uint8_t seat,
                        CommandList *commands, Alarms *alarms)
{
    const DeviceStatus *status = &input->device->status;
    const char *name = input->device->config->name;
    const bool chatters = has(status->troubles.coin_chatters, seat);
    const char *line = status->unfit_lines[seat] ? status->unfit_lines[seat] : name;
    set(faults, alarms, FAULT_COIN_STUCK, seat, has(status->coin_stuck, seat) && !chatters, line);
    set(faults, alarms, FAULT_COIN_CHATTER, seat, chatters, line);
    const bool needs_care = status->needs_care && has(input->device->config->seats, seat);
    set(faults, alarms, FAULT_DEVICE_NEEDS_CARE, seat, needs_care,
        needs_care ? device_detail(input->device, status->needs_care).text : "");
    if (chatters) {
        faults->refused_until[seat] = 0;
    }
    set(faults, alarms, FAULT_PULSE_REFUSED, seat, input->now < faults->refused_until[seat],
        status->refusals[seat] ? status->refusals[seat] : name);
    /* Nobody can tell which of the credits the chatter bought, and each could win tickets. */
    if (chatters && account_credits(&input->ledger->accounts[seat]) > 0 && commands->count == 0) {
        commands_add(commands, &(LedgerCommand){.kind = COMMAND_DOUBT_CREDITS, .seat = seat});
    }
}

static void watch_tickets(SeatFaults *faults, const SeatFaultsInput *input, uint8_t seat,
                          Alarms *alarms)
{
    const DeviceStatus *status = &input->device->status;
    const DeviceTroubles *troubles = &status->troubles;
    const char *name = input->device->config->name;
    const bool runs_away = has(troubles->runaway, seat);
    const bool chatters = has(troubles->notch_chatters, seat);
    const bool stopped = has(troubles->blind | input->stopped, seat);
    set(faults, alarms, FAULT_TICKET_JAM, seat, stopped || has(status->jammed, seat), name);
    set(faults, alarms, FAULT_NOTCH_CHATTER, seat, chatters, name);
    set(faults, alarms, FAULT_TICKETS_UNASKED, seat,
        runs_away || (input->now < faults->unasked_until[seat] && !chatters), name);
    set(faults, alarms, FAULT_MASTER_ENABLE, seat, has(troubles->unstopped, seat), name);
    set(faults, alarms, FAULT_TICKETS_WAIT, seat,
        troubles->runaway != 0 && !runs_away && has(input->device->config->seats, seat) &&
            account_tickets_due(&input->ledger->accounts[seat]) > 0,
        name);
    /* A motor that has run away is shown for as long as it is stopped, and no longer. */
    if (runs_away || chatters) {
        faults->unasked_until[seat] = 0;
    }
    if (has(troubles->notch_inverted & ~faults->told_inverted, seat)) {
        faults->told_inverted |= (uint16_t)(1U << seat);
        notify(alarms, FAULT_NOTCH_INVERTED, seat, name);
    }
}

static void record_stops(SeatFaults *faults, uint16_t stopped, CommandList *commands)
{
    for (uint8_t seat = 0; faults->knows_stopped && seat < SEAT_LIMIT; seat++) {
        if (has(stopped & ~faults->stopped, seat)) {
            const FaultNote note =
                fault_note(RECORD_DISPENSER_STOPPED, seat,
                           "it is empty or jammed, or its motor or notch sensor is dead");
            commands_add(commands, &(LedgerCommand){COMMAND_LOG_FAULT, .note = note});
        }
    }
    faults->stopped = stopped;
    faults->knows_stopped = true;
}

void seat_faults_watch(SeatFaults *faults, const SeatFaultsInput *input, CommandList *commands,
                       Alarms *alarms)
{
    const Counts *counts = input->counts;
    /* What was counted while the cabinet was off is news too, unless it is another device's. */
    const bool is_first = counts && faults->seen.identity != counts->identity;
    if (is_first) {
        const Counts *booked = &ledger_device(input->ledger, input->device->config->name)->counts;
        faults->seen = booked->identity == counts->identity ? *booked : *counts;
    }
    for (uint8_t seat = 0; (is_first || !counts) && seat < SEAT_LIMIT; seat++) {
        faults->accepted_at[seat] = input->now;
    }
    const DeviceStatus *status = &input->device->status;
    if (status->state != DEVICE_PRESENT) {
        return;
    }
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (counts) {
            watch_counts(faults, input, seat, alarms);
        }
        watch_coins(faults, input, seat, commands, alarms);
        watch_tickets(faults, input, seat, alarms);
    }
    if (counts) {
        faults->seen = *counts;
        record_stops(faults, status->troubles.blind | input->stopped, commands);
    }
}

void seat_faults_dismiss(SeatFaults *faults, uint16_t seats)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (has(seats, seat)) {
            faults->unasked_until[seat] = faults->refused_until[seat] = 0;
        }
    }
}

void seat_faults_clear(SeatFaults *faults, Alarms *alarms)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
            set(faults, alarms, fault, seat, false, "");
        }
    }
}
