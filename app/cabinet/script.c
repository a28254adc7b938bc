#include "app/cabinet/script.h"

#include <stdlib.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { PULSE_LIMIT_MS = 86400000 };

static const char *const BUTTONS[BUTTON_COUNT] = {"left", "right", "up",     "down",
                                                  "fire", "power", "collect"};
static const char *const SWITCHES[SWITCH_COUNT] = {"test", "service", "tilt", "door"};

static bool choose_next(char **rest, const char *what, const char *const *names, size_t count,
                        size_t *index, Error *error)
{
    const char *word = text_next_word(rest);
    return text_choose(word ? word : "", names, count, index, error) ||
           error_wrap(error, word ? "the %s" : "the %s is missing", what);
}

/* For a seat or for the cabinet, which has only the first two verbs. */
static bool read_at_panel(uint8_t group, char **rest, ScriptEvent *event, Error *error)
{
    enum { BLIND = SIM_REFILL + 1, RUNAWAY, CARD };
    static const char *const verbs[] = {[SIM_PRESS] = "press",   [SIM_RELEASE] = "release",
                                        [SIM_PULSE] = "coin",    [SIM_JAM] = "jam",
                                        [SIM_REFILL] = "refill", [BLIND] = "blind",
                                        [RUNAWAY] = "runaway",   [CARD] = "card"};
    const bool at_seat = group != IO_SWITCH_GROUP;
    size_t verb = 0;
    if (!choose_next(rest, "action", verbs, at_seat ? COUNT_OF(verbs) : 2, &verb, error)) {
        return false;
    }
    SimAction *action = &event->action;
    *action = (SimAction){.verb = (SimActionKind)verb, .group = group, .ms = 1};
    if (verb == SIM_PRESS || verb == SIM_RELEASE) {
        size_t bit = 0;
        bool ok = at_seat ? choose_next(rest, "button", BUTTONS, BUTTON_COUNT, &bit, error)
                          : choose_next(rest, "switch", SWITCHES, SWITCH_COUNT, &bit, error);
        action->bits = (uint8_t)(1U << bit);
        return ok;
    }
    if (verb == BLIND || verb == RUNAWAY) {
        action->verb = SIM_BREAK;
        action->bits = verb == BLIND ? SIM_NOTCH_BLIND : SIM_MOTOR_RUNAWAY;
    }
    if (verb == CARD) {
        *action = (SimAction){.verb = SIM_PULSE, .group = IO_LINE_2 + group};
    }
    if (action->verb == SIM_PULSE) {
        const char *word = text_next_word(rest);
        double width = SIM_COIN_MS;
        if (word && !number_read(word, 0.001, PULSE_LIMIT_MS, &width, error)) {
            return error_wrap(error, "the pulse's milliseconds");
        }
        /* The simulated board scans once a millisecond: let it see even the shortest glitch. */
        action->ms = width < 1 ? 1 : (uint32_t)width;
    }
    return true;
}

static bool read_at_cable(char **rest, ScriptEvent *event, Error *error)
{
    enum { UNPLUG, PLUG, NOISE, RESET };
    static const char *const verbs[] = {"unplug", "plug", "noise", "reset"};
    static const ScriptEventKind kinds[] = {SCRIPT_UNPLUG, SCRIPT_PLUG, SCRIPT_NOISE,
                                            SCRIPT_AT_PANEL};
    size_t verb = 0;
    if (!choose_next(rest, "action", verbs, event->to_crypto ? RESET : RESET + 1, &verb, error)) {
        return false;
    }
    event->kind = kinds[verb];
    event->action.verb = SIM_RESET;
    const char *share = verb == NOISE ? text_next_word(rest) : NULL;
    return verb != NOISE || number_read_float(share ? share : "", 0, 1, &event->noise, error) ||
           error_wrap(error, "the share of bytes to corrupt");
}

static bool read_target(char **rest, ScriptEvent *event, Error *error)
{
    static const char *const cut[] = {"cut"};
    const char *word = text_next_word(rest);
    const char *target = word ? word : "";
    uint32_t seat = 0;
    size_t index = 0;
    if (strncasecmp(target, "seat", 4) == 0 &&
        number_read_u32(target + 4, 1, SEAT_LIMIT, &seat, NULL)) {
        return read_at_panel((uint8_t)(seat - 1), rest, event, error);
    }
    if (text_is(target, "cabinet")) {
        return read_at_panel(IO_SWITCH_GROUP, rest, event, error);
    }
    if (text_is(target, "io") || text_is(target, "crypto")) {
        event->to_crypto = text_is(target, "crypto");
        return read_at_cable(rest, event, error);
    }
    if (text_is(target, "power")) {
        event->kind = SCRIPT_POWER_CUT;
        return choose_next(rest, "action", cut, COUNT_OF(cut), &index, error);
    }
    return error_set(error,
                     "the target: '%.60s' is not known; expected seat1 to seat%d, cabinet, io, "
                     "crypto or power",
                     target, SEAT_LIMIT);
}

static bool read_line(Script *script, char *line, unsigned number, Error *error)
{
    if (!text_strip_comment(line, "#", error)) {
        return false;
    }
    text_fold(line);
    const char *time = text_next_word(&line);
    if (!time) {
        return true;
    }
    double milliseconds = 0;
    if (!number_read(time, 0, 1e12, &milliseconds, error)) {
        return error_wrap(error, "the time in milliseconds");
    }
    ScriptEvent event = {.at = (Micros)(milliseconds * 1000), .line = number};
    if (!read_target(&line, &event, error)) {
        return false;
    }
    const char *extra = text_next_word(&line);
    if (extra) {
        return error_set(error, "'%.60s' is one word too many", extra);
    }
    script->events =
        memory_reserve(script->events, &script->capacity, script->count + 1, sizeof event);
    script->events[script->count++] = event;
    return true;
}

static int by_time(const void *first, const void *second)
{
    const ScriptEvent *a = first;
    const ScriptEvent *b = second;
    if (a->at != b->at) {
        return a->at > b->at ? 1 : -1;
    }
    return (a->line > b->line) - (a->line < b->line);
}

bool script_read(Script *script, const char *name, Bytes content, Error *error)
{
    *script = (Script){0};
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    bool ok = true;
    for (char *line; ok && (line = text_next_line(&text));) {
        ok = read_line(script, line, text.line, error) ||
             error_wrap(error, "%s:%u", name, text.line);
    }
    text_free(&text);
    if (script->count > 0) {
        qsort(script->events, script->count, sizeof(ScriptEvent), by_time);
    }
    return ok;
}

void script_free(Script *script)
{
    free(script->events);
    *script = (Script){0};
}

const ScriptEvent *script_take(Script *script, Micros time)
{
    bool due = script->next < script->count && script->events[script->next].at <= time;
    return due ? &script->events[script->next++] : NULL;
}
