/* The command "io check": the guided check, with its questions on standard error. */
#include <stdio.h>
#include <time.h>

#include "app/settings/settings.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/output.h"
#include "io_board/checks/guide_report.h"
#include "io_board/checks/stand_in.h"
#include "io_board/drivers/drivers.h"
#include "tools/diag/commands.h"
#include "tools/diag/io_connection.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/print_findings.h"
#include "tools/diag/stop.h"

static void walk(Guide *guide, IoConnection *connection)
{
    StandIn stand_in = {0};
    for (uint32_t told = 0; guide->step != GUIDE_DONE && !stop_is_wanted();) {
        if (told != guide->serial) {
            told = guide->serial;
            const Finding prompt = guide_prompt(guide);
            Buffer sentence = english_sentence(&prompt);
            log_info("%s", buffer_text(&sentence));
            buffer_free(&sentence);
        }
        if (connection->sim) {
            stand_in_step(&stand_in, guide, connection->sim, connection->now);
        }
        io_connection_step(connection);
        guide_step(guide, &connection->tester, connection->now);
    }
}

/* Returns them by name, and adds the command that would set them. */
static json_t *offer_settings(const Guide *guide, const IoConnection *connection,
                              const char *data_dir, Buffer *offer)
{
    const Setting first = setting_of_driver(drivers_find("reef"));
    Settings present = connection->settings;
    reef_settings_from_board(&connection->tester.report.probe.settings, &present.values[first]);
    Settings mended = present;
    guide_mend(guide, &connection->tester, &mended.values[first]);
    json_t *changes = json_object();
    for (Setting setting = first; setting < first + REEF_SETTING_COUNT; setting++) {
        if (mended.values[setting] != present.values[setting]) {
            const SettingText value = setting_show(&mended, setting);
            json_object_set_new(changes, setting_info(setting)->name, json_string(value.text));
            buffer_print(offer, "%s %s='%s'",
                         offer->size ? ""
                                     : "\nTo mend what settings can, run this, start the cabinet "
                                       "once, and check again:\nreefcade-books set",
                         setting_info(setting)->name, value.text);
        }
    }
    if (offer->size > 0) {
        buffer_print(offer, " --data-dir '");
        for (const char *at = data_dir; *at; at++) {
            buffer_print(offer, *at == '\'' ? "'\\%c'" : "%c", *at);
        }
        buffer_print(offer, "'\n");
    }
    return changes;
}

static bool save_report(const char *path, const Findings *findings, const char *offer, Error *error)
{
    const time_t now = clock_wall_seconds();
    char date[32];
    strftime(date, sizeof date, "%F %H:%M", localtime_r(&now, &(struct tm){0}));
    Buffer text = {0};
    buffer_print(&text, "Reefcade's guided check, %s\n\n", date);
    write_findings(findings, false, &text);
    buffer_print(&text, "%s", offer);
    const bool saved = output_save(path, OUTPUT_TEXT, buffer_bytes(&text), error);
    buffer_free(&text);
    if (saved) {
        log_info("the report is in %s", path);
    }
    return saved;
}

int io_check(const DiagOptions *options)
{
    const char *path = options->output ? options->output : "reefcade-check.txt";
    Error error;
    if (!output_check(path, OUTPUT_TEXT, &error)) {
        return cli_fail(&error);
    }
    IoConnection *connection = io_connection_new(options, true);
    const GuidePlan plan = {options->settings.values[SETTING_TICKETS] != 0,
                            io_connection_reef_settings(connection)[REEF_STRIP_LEDS] > 0,
                            options->one_seat, board_is_searched(&options->io)};
    Guide guide = guide_begin(plan, connection->now);
    walk(&guide, connection);

    Findings findings = {0};
    guide_judge(&guide, &connection->tester, &findings);
    port_advise(options, &options->io, &findings);
    Buffer offer = {0};
    json_t *more = json_pack("{so}", "settings",
                             offer_settings(&guide, connection, options->data_dir.text, &offer));
    io_connection_free(connection);
    int status = print_findings(&findings, options->json, more);
    if (!options->json) {
        fputs(buffer_text(&offer), stdout);
        fflush(stdout);
    }
    if (!save_report(path, &findings, buffer_text(&offer), &error)) {
        status = cli_fail(&error);
    }
    buffer_free(&offer);
    return status;
}
