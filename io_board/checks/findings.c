#include "io_board/checks/findings.h"

const FindingKind IO_FINDINGS[IO_FINDING_COUNT] = {
    [IO_FOUND_BOARD_WELL] =
        {"board-well", GRADE_PASS,
         "its memory works, and holds {coins} coin{coins:s} and {tickets} ticket{tickets:s}"},
    [IO_FOUND_MEMORY_FAILED] = {"memory-failed", GRADE_FAIL,
                                "the board's memory is worn out: replace the board"},
    [IO_FOUND_WATCHDOG] = {"watchdog", GRADE_WARNING,
                           "the board last started by its watchdog: check its supply, and the "
                           "diodes across the coils"},
    [IO_FOUND_NO_TEST_MODE] =
        {"no-test-mode", GRADE_FAIL,
         "the board does not enter test mode: give it the firmware of this release"},
    [IO_FOUND_OLD_FIRMWARE] =
        {"old-firmware", GRADE_WARNING,
         "the firmware is release {release}: flash the new one to stop a runaway motor, and to "
         "book unasked tickets, refused pulses and the tests of reefcade-diag"},
    [IO_FOUND_BLIND] = {"dispenser-stopped", GRADE_FAIL,
                        "seat {seat} dispenser ran with no notch, and has stopped: refill or clear "
                        "it, or check its motor and notch sensor"},
    [IO_FOUND_RUNAWAY] = {"runaway", GRADE_FAIL,
                          "seat {seat} ticket motor ran unasked, so every dispenser's supply is "
                          "cut: check its driver and wire, and invert_motor"},
    [IO_FOUND_UNSTOPPED] = {"unstopped", GRADE_FAIL,
                            "seat {seat} gives notches with the supply cut: check the master "
                            "enable, and if no tickets come, the notch sensor"},
    [IO_FOUND_NOTCH_CHATTER] = {"notch-chatters", GRADE_FAIL,
                                "seat {seat} notch sensor chatters: clean it, and check its wire"},
    [IO_FOUND_NOTCH_INVERTED] =
        {"notch-inverted", GRADE_WARNING,
         "seat {seat} notch sensor is the wrong way round: change invert_notch"},
    [IO_FOUND_COIN_CHATTER] = {"coin-line-chatters", GRADE_FAIL,
                               "seat {seat} coin line chatters: check its plug and ground"},

    [IO_FOUND_TRIPS] = {"round-trips", GRADE_PASS,
                        "{count} round trips took {mean_us:milli} ms on average, from "
                        "{least_us:milli} to {worst_us:milli}"},
    [IO_FOUND_SLOW_TRIPS] = {"slow-line", GRADE_WARNING,
                             "the quickest of {count} round trips took {least_us:milli} ms: take "
                             "out any USB hub, and set an FTDI adapter's latency_timer to 1"},

    [IO_FOUND_NONE_STUCK] = {"none-stuck", GRADE_PASS,
                             "no switch or coin line of {seats} seat{seats:s} is stuck"},
    [IO_FOUND_SEAT_STUCK] = {"stuck-switch", GRADE_FAIL,
                             "seat {seat} {switch} is stuck on: free the switch, and check that it "
                             "is wired to NO, or else set invert_{switch}"},
    [IO_FOUND_COIN_STUCK] = {"stuck-coin-line", GRADE_FAIL,
                             "seat {seat} coin line is stuck low: check the NO/NC switch"},
    [IO_FOUND_COIN_STUCK_HIGH] = {"stuck-coin-line-high", GRADE_FAIL,
                                  "seat {seat} coin line is stuck high: check the acceptor's plug, "
                                  "and its NO/NC switch against invert_coin"},
    [IO_FOUND_CABINET_STUCK] = {"stuck-cabinet-switch", GRADE_FAIL,
                                "the {switch} switch is stuck on: free it, and check that it is "
                                "wired to NO, or else set invert_{switch}"},
    [IO_FOUND_DOOR_OPEN] =
        {"door-open", GRADE_WARNING,
         "the door reads as open: if it is shut, check its switch and invert_door"},

    [IO_FOUND_ALL_SEEN] = {"all-seen", GRADE_PASS, "all {total} switches were seen to work"},
    [IO_FOUND_SOME_SEEN] = {"some-seen", GRADE_UNTESTED,
                            "{seen} of {total} switches were seen to work: press the others"},
    [IO_FOUND_SEAT_DEAD] = {"seat-never-seen", GRADE_FAIL,
                            "no switch of seat {seat} was seen: check its plug and ground wire"},
    [IO_FOUND_SEAT_UNSEEN] = {"never-seen", GRADE_FAIL,
                              "seat {seat} {switch} was never seen: check the switch and its wire"},
    [IO_FOUND_CABINET_UNSEEN] = {"cabinet-never-seen", GRADE_FAIL,
                                 "the {switch} switch was never seen: check it and its wire"},

    [IO_FOUND_NO_PULSES] = {"no-pulses", GRADE_UNTESTED,
                            "no coin line gave a pulse: drop coins during the test"},
    [IO_FOUND_PULSES_WELL] =
        {"pulses-well", GRADE_PASS,
         "{count} pulse{count:s} of {least_ms} to {most_ms} ms, where {min_ms} to {max_ms} count"},
    [IO_FOUND_PULSES_MARGINAL] = {"marginal-pulses", GRADE_WARNING,
                                  "seat {seat} gives pulses of {width_ms} ms, close to the limit "
                                  "of {limit_ms}: set the acceptor to 50 ms, or move the limit"},
    [IO_FOUND_PULSES_SHORT] =
        {"short-pulses", GRADE_FAIL,
         "seat {seat} gave {count} short pulse{count:s}, down to {width_ms} ms, which cannot "
         "count: set the acceptor to a slower pulse, or pulse_min_ms to {advised_ms}"},
    [IO_FOUND_PULSES_TOO_SHORT] =
        {"short-pulses", GRADE_FAIL,
         "seat {seat} gave {count} short pulse{count:s}, down to {width_ms} ms, which cannot "
         "count: set the acceptor to a slower pulse; if no coin fell, check the line's pull-up and "
         "lead it away from the motors"},
    [IO_FOUND_PULSES_BROKEN] = {"broken-pulses", GRADE_FAIL,
                                "seat {seat} gave {count} pulse{count:s} too broken to count: "
                                "check the coin line's contacts and ground"},
    [IO_FOUND_PULSES_LONG] =
        {"long-pulses", GRADE_FAIL,
         "seat {seat} gave {count} long pulse{count:s}, up to {width_ms} ms, which cannot count: "
         "set the acceptor to a faster pulse, or pulse_max_ms to {advised_ms}"},
    [IO_FOUND_PULSES_TOO_LONG] =
        {"long-pulses", GRADE_FAIL,
         "seat {seat} gave {count} long pulse{count:s}, up to {width_ms} ms, which cannot count: "
         "clear the coin path, and check the NO/NC switch"},

    [IO_FOUND_OUTPUTS_DRIVEN] = {"outputs-driven", GRADE_UNTESTED,
                                 "{count} outputs were driven in turn, which the board cannot "
                                 "sense: where one did nothing, check its driver and wire"},

    [IO_FOUND_NO_PAYOUT] = {"no-payout", GRADE_UNTESTED,
                            "no ticket was paid: only a test payout finds a jam"},
    [IO_FOUND_PAID] = {"paid", GRADE_PASS,
                       "{tickets} test ticket{tickets:s} came from {seats} dispenser{seats:s}"},
    [IO_FOUND_JAM] = {"jam", GRADE_FAIL,
                      "seat {seat} dispenser is jammed or empty, and paid {paid} of {asked}: clear "
                      "and refill it; if tickets did come, clean the notch sensor"},
    [IO_FOUND_OVERPAID] = {"overpaid", GRADE_FAIL,
                           "seat {seat} dispenser counted {paid} tickets for {asked}: check its "
                           "brake and notch sensor"},
    [IO_FOUND_PAYOUT_STOPPED] = {"payout-stopped", GRADE_UNTESTED,
                                 "seat {seat} has paid {paid} of {asked}"},
    [IO_FOUND_UNKNOWN_WIRING] = {"unknown-wiring", GRADE_FAIL,
                                 "the board's straps choose wiring {wiring}, which is unknown: "
                                 "take the strap off its pin 40"},
    [IO_FOUND_TOO_BRIEF] = {"too-brief", GRADE_UNTESTED,
                            "the watch was too short to show a stuck switch: let it run for 3 s"},
    [IO_FOUND_SEAT_NO_PULSES] = {"seat-no-pulses", GRADE_UNTESTED,
                                 "seat {seat} gave no pulse: drop a coin there; if you did, check "
                                 "the acceptor and its wires"},
    [IO_FOUND_TRIED] = {"tried", GRADE_PASS, "{count} part{count:s} worked"},
    [IO_FOUND_NOT_TRIED] =
        {"not-tried", GRADE_UNTESTED,
         "{count} part{count:s} got no answer: check again, with somebody at the table"},
    [IO_FOUND_NOT_FITTED] = {"not-fitted", GRADE_WARNING, "no {switch} switch is fitted"},
    [IO_FOUND_SWAPPED] = {"swapped", GRADE_FAIL,
                          "seat {seat} {switch} and {other_switch} have changed places: exchange "
                          "their wires, or change swap_{switch}_{other_switch}"},
    [IO_FOUND_CROSSED] =
        {"crossed", GRADE_FAIL,
         "seat {seat} {switch} comes in as seat {other_seat} {other_switch}: move its wire"},
    [IO_FOUND_SWITCH_CROSSED] = {"crossed-cabinet-switch", GRADE_FAIL,
                                 "{switch} comes in as {other_switch}: move its wire"},
    [IO_FOUND_INVERTED] = {"inverted", GRADE_FAIL,
                           "seat {seat} {switch} is on until it is pressed: wire it to NO, or "
                           "change invert_{switch}"},
    [IO_FOUND_SWITCH_INVERTED] =
        {"inverted-cabinet-switch", GRADE_FAIL,
         "the {switch} switch is on until it is worked: wire it to NO, or change invert_{switch}"},
    [IO_FOUND_COIN_INVERTED] =
        {"coin-line-on", GRADE_FAIL,
         "seat {seat} coin line is on at rest: clear the acceptor, set it to NO, and look for a "
         "short; invert_coin is only for a line that does move"},
    [IO_FOUND_NO_COIN] = {"no-coin", GRADE_FAIL,
                          "seat {seat} counted neither coin: check the acceptor's supply, its "
                          "enable line and its coin line"},
    [IO_FOUND_COIN_CROSSED] =
        {"crossed-coin-line", GRADE_FAIL,
         "a coin at seat {seat} counts at seat {other_seat}: exchange their coin lines"},
    [IO_FOUND_ACCEPTOR_INVERTED] =
        {"acceptor-inverted", GRADE_FAIL,
         "seat {seat} takes coins only while it is locked out: change its own inhibit switch or "
         "its stage; invert_accept does too, but loses coins while the board is off"},
    [IO_FOUND_NO_LOCKOUT] =
        {"no-lockout", GRADE_WARNING,
         "seat {seat} takes coins while it is locked out: check the acceptor's enable line"},
    [IO_FOUND_MOTOR_CROSSED] =
        {"crossed-dispenser", GRADE_FAIL,
         "seat {seat}'s motor line gives notches at seat {other_seat}: exchange their motor wires "
         "if the tickets came out there, and otherwise their notch wires"},
    [IO_FOUND_TICKETS_ELSEWHERE] =
        {"tickets-elsewhere", GRADE_FAIL,
         "seat {seat} counted its tickets, but they did not come out there: check which dispenser "
         "is on its plug, and its notch sensor"},
    [IO_FOUND_LAMP_DARK] = {"lamp-dark", GRADE_FAIL,
                            "seat {seat} credit lamp stays dark: check it and its wire"},
    [IO_FOUND_LAMP_INVERTED] =
        {"lamp-inverted", GRADE_FAIL,
         "seat {seat} credit lamp is lit while it is off: change invert_lamp"},
    [IO_FOUND_BUTTON_DARK] = {"button-dark", GRADE_FAIL,
                              "seat {seat} {switch} lamp stays dark: check it and its wire"},
    [IO_FOUND_LAMP_CROSSED] = {"crossed-lamp", GRADE_FAIL,
                               "the line of seat {seat} {switch} lamp lights seat {other_seat} "
                               "{other_switch}: move its wire"},
    [IO_FOUND_STRIP_WRONG] =
        {"strip-wrong", GRADE_FAIL,
         "the strip is wrong at seat {seat}: check its supply and direction, and strip_leds"},
    [IO_FOUND_NO_LAMPS] = {"no-lamps", GRADE_WARNING,
                           "no credit lamp lit up: if they are fitted, check their supply"},
    [IO_FOUND_NO_BUTTON_LAMPS] =
        {"no-button-lamps", GRADE_WARNING,
         "no button's lamp lit up: if they are fitted, check their supply and their chain"},
    [IO_FOUND_BRIDGED] = {"bridged", GRADE_FAIL,
                          "seat {seat} {switch} brings seat {other_seat} {other_switch} with it: "
                          "look for a short between their wires"},
    [IO_FOUND_SWITCH_BRIDGED] =
        {"bridged-cabinet-switch", GRADE_FAIL,
         "{switch} brings {other_switch} with it: look for a short between their wires"},
    [IO_FOUND_DOOR_INVERTED] = {"door-inverted", GRADE_FAIL,
                                "the door reads as open while it is shut: use its switch's other "
                                "contact, or change invert_door"},
    [IO_FOUND_LAMP_STUCK] = {"lamp-stuck", GRADE_FAIL,
                             "seat {seat} credit lamp never goes out: check its driver and wire"},
    [IO_FOUND_NO_STRIP] = {"no-strip", GRADE_WARNING,
                           "the strip stayed dark: if one is fitted, check its supply and wires, "
                           "and otherwise set strip_leds to 0"},
    [IO_FOUND_TOO_FEW_SEATS] = {"too-few-seats", GRADE_FAIL,
                                "the board is strapped for two seats, and reads no others: take "
                                "the strap off its pin 41, or test two seats"},

    [IO_FOUND_LINE_2_WELL] =
        {"line-2-well", GRADE_PASS,
         "{count} pulse{count:s} of {least_ms} to {most_ms} ms on the second lines, where "
         "{min_ms} to {max_ms} count"},
    [IO_FOUND_LINE_2_NO_PULSES] = {"line-2-no-pulses", GRADE_UNTESTED,
                                   "no second money line gave a pulse: pay there during the test"},
    [IO_FOUND_LINE_2_SEAT_NO_PULSES] =
        {"line-2-seat-no-pulses", GRADE_UNTESTED,
         "seat {seat} second money line gave no pulse: pay there; if you did, check the "
         "device and its wires"},
    [IO_FOUND_LINE_2_DEAD] =
        {"line-2-dead", GRADE_FAIL,
         "seat {seat} second money line gave no pulse: check the device's supply, its "
         "enable line and its pulse line"},
    [IO_FOUND_LINE_2_CROSSED] =
        {"line-2-crossed", GRADE_FAIL,
         "a payment at seat {seat} counts at seat {other_seat}: exchange their second "
         "money lines"},
    [IO_FOUND_LINE_2_ON_COIN_LINE] =
        {"line-2-on-coin-line", GRADE_FAIL,
         "seat {seat} has a device on the wrong money line: the coin acceptor belongs on "
         "the coin line, and the other on the second"},
    [IO_FOUND_LINE_2_UNUSED] =
        {"line-2-unused", GRADE_FAIL,
         "seat {seat} gave pulses on its second money line, which is not in use: set "
         "line_2_kind"},
    [IO_FOUND_LINE_2_REFUSED] =
        {"line-2-refused", GRADE_FAIL,
         "seat {seat} second money line gave {count} pulse{count:s} of {least_ms} to "
         "{most_ms} ms, which cannot count: set the device to 50 ms, or change "
         "line_2_min_ms or line_2_max_ms"},
    [IO_FOUND_LINE_2_BROKEN] =
        {"line-2-broken", GRADE_FAIL,
         "seat {seat} second money line gave {count} pulse{count:s} too broken to count: "
         "check its contacts and ground"},
    [IO_FOUND_LINE_2_STUCK] =
        {"line-2-stuck", GRADE_FAIL,
         "seat {seat} second money line is stuck on: check the device's polarity against "
         "invert_line_2, and look for a short"},
    [IO_FOUND_LINE_2_CHATTER] =
        {"line-2-chatters", GRADE_FAIL,
         "seat {seat} second money line chatters: check its plug and ground"},

    [IO_FOUND_DEVICE] = {"device-found", GRADE_PASS, "on {text}"},
    [IO_FOUND_DEVICE_SIMULATED] = {"device-simulated", GRADE_PASS, "a SIMULATED device on {text}"},
    [IO_FOUND_DEVICE_ABSENT] = {"device-absent", GRADE_FAIL, "it is not found: {text}"},
    [IO_FOUND_DEVICE_OUTDATED] = {"device-outdated", GRADE_WARNING, "its firmware is old: {text}"},
    [IO_FOUND_DEVICE_NEEDS_CARE] = {"device-needs-care", GRADE_FAIL, "it needs attention: {text}"},
    [IO_FOUND_DEVICE_MEMORY] = {"device-memory-failed", GRADE_FAIL,
                                "it can no longer keep its counts: replace it"},
    [IO_FOUND_DEVICE_TOO_FEW_SEATS] =
        {"device-too-few-seats", GRADE_FAIL,
         "it reads no seat beyond seat {seat}: take the others out of its 'seats'"},
    [IO_FOUND_DEVICE_SEAT_STUCK] =
        {"device-stuck-switch", GRADE_FAIL,
         "seat {seat} {switch} is stuck on: free the switch, and check that it is wired to"
         " NO"},
    [IO_FOUND_DEVICE_CABINET_STUCK] =
        {"device-stuck-cabinet-switch", GRADE_FAIL,
         "the {switch} switch is stuck on: free it, and check that it is wired to NO"},
    [IO_FOUND_DEVICE_COIN_STUCK] =
        {"device-stuck-coin-line", GRADE_FAIL,
         "seat {seat} coin line is stuck: check the acceptor for a jam, and its NO/NC "
         "switch"},
    [IO_FOUND_DEVICE_TOOK] = {"device-took", GRADE_PASS,
                              "it has recognised {count} test payment{count:s}"},
    [IO_FOUND_DEVICE_TOOK_NONE] = {"device-took-none", GRADE_UNTESTED,
                                   "no money has come: put some in"},
};
