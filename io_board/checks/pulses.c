#include "io_board/checks/pulses.h"

#include "io_board/checks/findings.h"

/* An acceptor's pulses wander by less than one part in this. */
enum { MARGIN_PARTS = 8 };

const uint16_t PULSE_BINS_MS[PULSE_BIN_COUNT] = {1, 6, 12, 20, 30, 45, 60, 90, 130, 250, 501};

static void widen(PulseRange *range, PulseRange more)
{
    if (more.count > 0) {
        if (range->count == 0 || more.least_ms < range->least_ms) {
            range->least_ms = more.least_ms;
        }
        if (more.most_ms > range->most_ms) {
            range->most_ms = more.most_ms;
        }
        range->count += more.count;
    }
}

static void add_pulse(LinePulses *line, IoPulse pulse, const IoSettings *settings)
{
    size_t bin = PULSE_BIN_COUNT - 1;
    while (bin > 0 && pulse.width_ms < PULSE_BINS_MS[bin]) {
        bin--;
    }
    line->bins[bin][pulse.fate]++;
    line->last = pulse;
    /* Wide enough and yet refused: it was full of gaps, which no setting would mend. */
    if (pulse.fate == IO_PULSE_SHORT &&
        pulse.width_ms >= io_pulse_limits(settings, pulse.line).min_ms) {
        line->broken++;
    } else {
        widen(&line->fates[pulse.fate], (PulseRange){1, pulse.width_ms, pulse.width_ms});
    }
}

void pulse_watch_step(PulseWatch *watch, const IoProbe *probe)
{
    /* The board keeps only its newest pulses, and those from before the watch began are
     * left out. */
    uint16_t fresh = watch->following ? (uint16_t)(probe->pulse_count - watch->next) : 0;
    for (fresh = fresh < IO_PULSES_KEPT ? fresh : IO_PULSES_KEPT; fresh > 0; fresh--) {
        const IoPulse pulse =
            probe->pulses[(uint16_t)(probe->pulse_count - fresh) % IO_PULSES_KEPT];
        add_pulse(&watch->lines[pulse.line], pulse, &probe->settings);
    }
    watch->following = true;
    watch->next = probe->pulse_count;
}

static int below(int width_ms)
{
    return width_ms - width_ms / MARGIN_PARTS;
}

static int above(int width_ms)
{
    return width_ms + width_ms / MARGIN_PARTS;
}

/* Advises the setting that would take the pulses, where the board allows one. */
static void judge_rejected(const LinePulses *pulses, FindingValue seat, Findings *findings)
{
    const PulseRange *brief = &pulses->fates[IO_PULSE_SHORT];
    const PulseRange *lengthy = &pulses->fates[IO_PULSE_LONG];
    if (brief->count > 0) {
        const int advised = below(brief->least_ms);
        const bool settable = advised >= IO_PULSE_LEAST_MS;
        findings_add(findings, "coins",
                     &IO_FINDINGS[settable ? IO_FOUND_PULSES_SHORT : IO_FOUND_PULSES_TOO_SHORT],
                     VALUES(seat, {"count", .number = brief->count},
                            {"width_ms", .number = brief->least_ms},
                            {settable ? "advised_ms" : NULL, .number = advised}));
    }
    if (lengthy->count > 0) {
        const int advised = above(lengthy->most_ms);
        const bool settable = advised <= IO_PULSE_MOST_MS;
        findings_add(findings, "coins",
                     &IO_FINDINGS[settable ? IO_FOUND_PULSES_LONG : IO_FOUND_PULSES_TOO_LONG],
                     VALUES(seat, {"count", .number = lengthy->count},
                            {"width_ms", .number = lengthy->most_ms},
                            {settable ? "advised_ms" : NULL, .number = advised}));
    }
    if (pulses->broken > 0) {
        findings_add(findings, "coins", &IO_FINDINGS[IO_FOUND_PULSES_BROKEN],
                     VALUES(seat, {"count", .number = pulses->broken}));
    }
}

/* Warns of pulses that counted, but came close to a limit. */
static void judge_taken(PulseRange taken, FindingValue seat, const IoSettings *settings,
                        Findings *findings)
{
    const bool low = below(taken.least_ms) < settings->pulse_min_ms;
    if (taken.count > 0 && (low || above(taken.most_ms) > settings->pulse_max_ms)) {
        findings_add(
            findings, "coins", &IO_FINDINGS[IO_FOUND_PULSES_MARGINAL],
            VALUES(seat, {"width_ms", .number = low ? taken.least_ms : taken.most_ms},
                   {"limit_ms", .number = low ? settings->pulse_min_ms : settings->pulse_max_ms}));
    }
}

uint32_t line_pulses_refused(const LinePulses *pulses)
{
    return pulses->fates[IO_PULSE_SHORT].count + pulses->fates[IO_PULSE_LONG].count +
           pulses->broken;
}

uint32_t line_pulses_count(const LinePulses *pulses)
{
    return pulses->fates[IO_PULSE_TAKEN].count + line_pulses_refused(pulses);
}

/* Of the ten lines that start at `lines`. */
static PulseRange range_of(const LinePulses *lines, uint16_t seats, IoPulseFate fate)
{
    PulseRange range = {0};
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        widen(&range, seats >> index & 1 ? lines[index].fates[fate] : (PulseRange){0});
    }
    return range;
}

static void advise(const LinePulses *lines, uint16_t seats, uint16_t *min_ms, uint16_t *max_ms)
{
    const PulseRange brief = range_of(lines, seats, IO_PULSE_SHORT);
    const PulseRange lengthy = range_of(lines, seats, IO_PULSE_LONG);
    if (brief.count > 0 && below(brief.least_ms) >= IO_PULSE_LEAST_MS) {
        *min_ms = (uint16_t)below(brief.least_ms);
    }
    if (lengthy.count > 0 && above(lengthy.most_ms) <= IO_PULSE_MOST_MS) {
        *max_ms = (uint16_t)above(lengthy.most_ms);
    }
}

void pulse_watch_advise(const PulseWatch *watch, uint16_t seats, IoSettings *settings)
{
    advise(watch->lines, seats, &settings->pulse_min_ms, &settings->pulse_max_ms);
    advise(watch->lines + IO_LINE_2, seats, &settings->line_2_min_ms, &settings->line_2_max_ms);
}

static void judge_line_2(const LinePulses *pulses, FindingValue seat, IoPulseLimits limits,
                         Findings *findings)
{
    const PulseRange *fates = pulses->fates;
    if (!limits.in_use && fates[IO_PULSE_TAKEN].count > 0) {
        findings_add(findings, "coins", &IO_FINDINGS[IO_FOUND_LINE_2_UNUSED], VALUES(seat));
    } else if (limits.in_use && line_pulses_refused(pulses) > 0) {
        PulseRange all = fates[IO_PULSE_SHORT];
        widen(&all, fates[IO_PULSE_LONG]);
        findings_add(findings, "coins",
                     &IO_FINDINGS[all.count ? IO_FOUND_LINE_2_REFUSED : IO_FOUND_LINE_2_BROKEN],
                     VALUES(seat, {"count", .number = line_pulses_refused(pulses)},
                            {all.count ? "least_ms" : NULL, .number = all.least_ms},
                            {"most_ms", .number = all.most_ms}));
    }
}

void pulse_watch_judge_widths(const PulseWatch *watch, uint16_t seats, const IoSettings *settings,
                              Findings *findings)
{
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        if (seats >> index & 1) {
            const LinePulses *pulses = &watch->lines[index];
            const FindingValue seat = {"seat", .number = (int64_t)index + 1};
            judge_rejected(pulses, seat, findings);
            judge_taken(pulses->fates[IO_PULSE_TAKEN], seat, settings, findings);
            judge_line_2(&watch->lines[IO_LINE_2 + index], seat,
                         io_pulse_limits(settings, IO_LINE_2), findings);
        }
    }
}

/* What the lines of one kind are told by. */
typedef struct LineWords {
    uint8_t first_line;
    IoFinding none;
    IoFinding none_at_seat;
    IoFinding well;
} LineWords;

static void judge_coverage(const PulseWatch *watch, uint16_t seats, const IoSettings *settings,
                           LineWords words, Findings *findings)
{
    const IoPulseLimits limits = io_pulse_limits(settings, words.first_line);
    const LinePulses *lines = watch->lines + words.first_line;
    const PulseRange taken = range_of(lines, seats, IO_PULSE_TAKEN);
    if (!limits.in_use) {
        return;
    }
    if (taken.count == 0) {
        findings_add(findings, "coins", &IO_FINDINGS[words.none], NULL);
        return;
    }
    for (size_t index = 0; index < SEAT_LIMIT; index++) {
        if (seats >> index & 1 && line_pulses_count(&lines[index]) == 0) {
            findings_add(findings, "coins", &IO_FINDINGS[words.none_at_seat],
                         VALUES({"seat", .number = (int64_t)index + 1}));
        }
    }
    findings_add(findings, "coins", &IO_FINDINGS[words.well],
                 VALUES({"count", .number = taken.count}, {"least_ms", .number = taken.least_ms},
                        {"most_ms", .number = taken.most_ms}, {"min_ms", .number = limits.min_ms},
                        {"max_ms", .number = limits.max_ms}));
}

void pulse_watch_judge(const PulseWatch *watch, uint16_t seats, const IoSettings *settings,
                       Findings *findings)
{
    static const LineWords coins = {0, IO_FOUND_NO_PULSES, IO_FOUND_SEAT_NO_PULSES,
                                    IO_FOUND_PULSES_WELL};
    static const LineWords second = {IO_LINE_2, IO_FOUND_LINE_2_NO_PULSES,
                                     IO_FOUND_LINE_2_SEAT_NO_PULSES, IO_FOUND_LINE_2_WELL};
    pulse_watch_judge_widths(watch, seats, settings, findings);
    if (findings_grade(findings, "coins") != GRADE_FAIL) {
        judge_coverage(watch, seats, settings, coins, findings);
        judge_coverage(watch, seats, settings, second, findings);
    }
}
