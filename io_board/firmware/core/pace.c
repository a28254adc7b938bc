#include "io_board/firmware/core/pace.h"

enum { STORED_UNIT_MS = 4, LONGEST_MS = UINT8_MAX * STORED_UNIT_MS, USUAL_LONGEST_MS = 150 };

static uint16_t smaller(uint16_t a, uint16_t b)
{
    return a < b ? a : b;
}

static uint16_t larger(uint16_t a, uint16_t b)
{
    return a > b ? a : b;
}

/* Without a bound, a sensor that sees one notch in five would pass for a slow dispenser. */
static uint16_t longest_gap_ms(GapKind kind, const IoSettings *settings)
{
    const uint16_t by_setting = (uint16_t)(settings->jam_ms / (kind == GAP_RUNNING ? 10 : 3));
    return smaller(larger(by_setting, USUAL_LONGEST_MS), LONGEST_MS);
}

/* A heavy roll or a sagging supply slows a motor, but one missed notch doubles the gap. */
static bool is_regular(uint16_t gap_ms, uint16_t usual_ms)
{
    return gap_ms <= 2 * usual_ms - usual_ms / 4;
}

bool pace_take_gap(Pace *pace, GapKind kind, uint16_t gap_ms, const IoSettings *settings)
{
    uint16_t *known_ms = &pace->gap_ms[kind];
    if (pace_is_learning(pace, kind)) {
        const uint16_t longest_ms = longest_gap_ms(kind, settings);
        if (!is_regular(gap_ms, longest_ms)) {
            return false;
        }
        *known_ms = smaller(larger(gap_ms, STORED_UNIT_MS), longest_ms);
        pace->doubted = pace->doubted && kind != GAP_RUNNING;
        return true;
    }
    if (!is_regular(gap_ms, larger(*known_ms, pace->gap_ms[GAP_RUNNING]))) {
        return false;
    }
    const uint16_t mean_ms = (uint16_t)((3 * *known_ms + gap_ms + 2) / 4);
    *known_ms = mean_ms > *known_ms ? smaller(mean_ms, longest_gap_ms(kind, settings)) : mean_ms;
    return true;
}

bool pace_save(const Pace *pace, uint8_t stored[GAP_KINDS])
{
    bool changed = false;
    for (uint8_t kind = 0; kind < GAP_KINDS; kind++) {
        const uint8_t now = (uint8_t)((pace->gap_ms[kind] + STORED_UNIT_MS / 2) / STORED_UNIT_MS);
        const uint16_t least = smaller(now, stored[kind]);
        /* Following every wobble would wear the EEPROM. */
        if (now > 0 && (least == 0 || larger(now, stored[kind]) > least + least / 4 + 1)) {
            stored[kind] = now;
            changed = true;
        }
    }
    return changed;
}

Pace pace_load(const uint8_t stored[GAP_KINDS])
{
    return (Pace){.gap_ms = {(uint16_t)(stored[GAP_RUNNING] * STORED_UNIT_MS),
                             (uint16_t)(stored[GAP_FROM_REST] * STORED_UNIT_MS)}};
}
