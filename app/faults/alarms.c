#include "app/faults/alarms.h"

#include <stdio.h>

#include "common/base/log.h"
#include "common/base/panel.h"
#include "common/base/tick.h"

enum { NOTICE_TICKS = 15 * TICKS_PER_SECOND };

typedef struct Place {
    char text[16];
} Place;

static Place place_of(uint8_t seat)
{
    Place place = {""};
    if (seat != NO_SEAT) {
        snprintf(place.text, sizeof place.text, " at seat %u", seat + 1U);
    }
    return place;
}

static void begin(Alarms *alarms, const FaultNote *note, bool to_books)
{
    const FaultInfo *info = &FAULTS[note->fault];
    alarms->seen[note->fault] = true;
    alarms->newest[note->fault] = *note;
    alarms->counts[note->fault]++;
    alarms->begun++;
    if (!alarms->silent) {
        log_warning("%s %s%s%s%s. %s", info->code, info->title, place_of(note->seat).text,
                    note->detail[0] ? ": " : "", note->detail, info->remedy);
    }
    /* In a run with no books the list fills up, and the line above is the only record. */
    if (to_books && alarms->unbooked_count < ALARM_NOTE_LIMIT) {
        alarms->unbooked[alarms->unbooked_count++] = *note;
    }
}

void alarms_set(Alarms *alarms, Fault fault, uint8_t seat, bool stands, const char *detail)
{
    if (alarms->frozen) {
        return;
    }
    const uint16_t bit = (uint16_t)(1U << (seat == NO_SEAT ? SEAT_LIMIT : seat));
    const bool stood = alarms->places[fault] & bit;
    if (stands && !stood) {
        FaultNote note = fault_note(fault, seat, "%s", detail);
        alarms->places[fault] |= bit;
        begin(alarms, &note, true);
    } else if (stands && seat == NO_SEAT) {
        alarms->newest[fault] = fault_note(fault, seat, "%s", detail);
    } else if (stood && !stands) {
        alarms->places[fault] &= (uint16_t)~bit;
        if (!alarms->silent) {
            log_info("%s cleared%s", FAULTS[fault].code, place_of(seat).text);
        }
    }
}

void alarms_notify(Alarms *alarms, const FaultNote *note, bool from_books)
{
    begin(alarms, note, !from_books);
    alarms->notice = note->fault;
    alarms->notice_ticks = NOTICE_TICKS;
}

void alarms_tick(Alarms *alarms)
{
    alarms->notice_ticks -= alarms->notice_ticks > 0;
}

Fault alarms_halting(const Alarms *alarms)
{
    Fault fault = 0;
    while (fault < FAULT_COUNT && !(alarms->places[fault] && FAULTS[fault].reach == FAULT_HALTS)) {
        fault++;
    }
    return fault;
}
