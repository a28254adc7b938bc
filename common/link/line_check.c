#include "common/link/line_check.h"

#define CABLE_ADVICE "reseat or replace the USB cable, and lead it away from motors and mains"

enum {
    /* Opening a port in the middle of a frame damages one. */
    GARBLED_FRAMES = 4,
    NOISY_FRAMES = 2,
    NOISY_ONE_IN = 1000,
};

const FindingKind LINE_FINDINGS[LINE_FINDING_COUNT] = {
    [LINE_FOUND] = {"found", GRADE_PASS, "on {text}, protocol {protocol}, firmware {firmware}"},
    [LINE_FOUND_SIMULATED] = {"found-simulated", GRADE_PASS,
                              "a SIMULATED board on {text}, protocol {protocol}, firmware "
                              "{firmware}"},
    [LINE_NO_PORT] = {"no-port", GRADE_FAIL, "{text}"},
    [LINE_NO_ANSWER] = {"no-answer", GRADE_FAIL,
                        "{text}: check the board's power and its USB cable"},
    [LINE_DEAF] = {"deaf", GRADE_FAIL,
                   "the board gives its name and then no answer: restart it, and " CABLE_ADVICE},
    [LINE_GARBLED] = {"noisy-line", GRADE_FAIL,
                      "the line is too noisy to use, {damaged} frames came damaged: " CABLE_ADVICE},
    [LINE_SWAPPED] = {"swapped-ports", GRADE_FAIL,
                      "the ports are swapped ({text}): exchange the two USB plugs, or set both "
                      "boards to auto"},
    [LINE_WRONG_DEVICE] = {"wrong-device", GRADE_FAIL,
                           "{text}: it is the wrong port, or the board has the wrong firmware"},
    [LINE_OTHER_VERSION] = {"other-version", GRADE_FAIL,
                            "{text}: give the board the firmware of this release"},
    [LINE_LOST] = {"lost", GRADE_FAIL,
                   "the board went away or restarted during the test: check its supply, and "
                   "reseat the USB cable"},
    [LINE_CLEAN] = {"clean-line", GRADE_PASS, "none of {frames} frames was damaged or lost"},
    [LINE_LOSSY] = {"lossy-line", GRADE_FAIL,
                    "{lost} of {frames} frames were lost ({percent}%): end any other program that "
                    "reads the port, and " CABLE_ADVICE},
    [LINE_UNUSED] = {"unused-line", GRADE_UNTESTED,
                     "no frame was counted: let the test run for longer"},
    [LINE_BLEMISHED] = {"blemished-line", GRADE_WARNING,
                        "{damaged} of {frames} frames came damaged or were lost: test for longer"},
    [LINE_NOISY] = {"noisy-line", GRADE_FAIL,
                    "the line is noisy, {damaged} of {frames} frames came damaged "
                    "({percent}%): " CABLE_ADVICE},
};

bool line_check_gives_up(const LinkStatus *link, bool searches, Micros waited)
{
    if (searches) {
        return waited >= (link->failure == LINK_NO_PORT ? SECONDS(2) : SECONDS(15));
    }
    return waited >= SECONDS(8) || (link->failure != LINK_NO_FAILURE && link->failure != LINK_LOST);
}

void line_check_found(const LinkStatus *link, const char *port, Findings *findings)
{
    const BoardIdentity *identity = &link->identity;
    findings_add_text(findings, "connection",
                      &LINE_FINDINGS[identity->simulated ? LINE_FOUND_SIMULATED : LINE_FOUND],
                      VALUES({"protocol", .number = identity->protocol},
                             {"firmware", .number = identity->firmware}),
                      port);
}

void line_check_missing(const LinkStatus *link, ChannelCounts frames, Findings *findings)
{
    static const LineFinding by_failure[] = {
        [LINK_NO_FAILURE] = LINE_NO_ANSWER,        [LINK_NO_PORT] = LINE_NO_PORT,
        [LINK_NO_ANSWER] = LINE_NO_ANSWER,         [LINK_OTHER_BOARD] = LINE_SWAPPED,
        [LINK_ECHO] = LINE_WRONG_DEVICE,           [LINK_STRANGER] = LINE_WRONG_DEVICE,
        [LINK_OTHER_VERSION] = LINE_OTHER_VERSION, [LINK_LOST] = LINE_LOST};
    const LineFinding found = link->state == LINK_UP ? LINE_DEAF : by_failure[link->failure];
    /* Silence with damaged frames in it is noise, which calls for other advice. */
    const bool unexplained = found == LINE_NO_ANSWER || found == LINE_DEAF || found == LINE_LOST;
    if (unexplained && frames.frames_bad >= GARBLED_FRAMES) {
        findings_add(findings, "line", &LINE_FINDINGS[LINE_GARBLED],
                     VALUES({"damaged", .number = (int64_t)frames.frames_bad}));
    } else {
        findings_add_text(findings, "connection", &LINE_FINDINGS[found], NULL, link->problem.text);
    }
}

void line_counts_add(LineCounts *counts, ChannelCounts before, ChannelCounts after)
{
    counts->whole += after.frames_ok - before.frames_ok;
    counts->damaged += after.frames_bad - before.frames_bad;
    counts->missed += after.frames_missed - before.frames_missed;
}

void line_check_errors(LineCounts counts, Findings *findings)
{
    const uint64_t spoilt = line_counts_spoilt(counts);
    const uint64_t frames = counts.whole + spoilt;
    LineFinding found = frames > 0 ? LINE_CLEAN : LINE_UNUSED;
    uint64_t told = spoilt;
    if (spoilt >= NOISY_FRAMES && spoilt * NOISY_ONE_IN >= frames) {
        found = 2 * counts.damaged > spoilt ? LINE_NOISY : LINE_LOSSY;
        told = found == LINE_NOISY ? counts.damaged : spoilt;
    } else if (spoilt > 0) {
        found = LINE_BLEMISHED;
    }
    /* Rounded up, so that a bad line never shows 0%. */
    const uint64_t percent = frames > 0 ? (told * 100 + frames - 1) / frames : 0;
    findings_add(
        findings, "line", &LINE_FINDINGS[found],
        VALUES({"frames", .number = (int64_t)frames},
               {"damaged", .number = (int64_t)(found == LINE_BLEMISHED ? spoilt : counts.damaged)},
               {"lost", .number = (int64_t)spoilt}, {"percent", .number = (int64_t)percent}));
}
