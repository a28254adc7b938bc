#include "app/service/guided_check.h"

#include <stdio.h>
#include <string.h>

#include "app/service/change.h"
#include "app/service/findings.h"
#include "common/base/text.h"
#include "io_board/checks/guide_report.h"
#include "io_board/drivers/drivers.h"

enum { FINDINGS_A_PAGE = 6 };

static Setting first_reef_setting(void)
{
    return setting_of_driver(drivers_find(MENU_TESTED_KIND));
}

/* Such as "Invert fire: 1 3", for each that the check would change. */
static Buffer describe_mends(const Menu *menu, const char *between)
{
    const Settings *mended = &menu->check.mended;
    Buffer text = {0};
    for (Setting setting = first_reef_setting();
         setting < first_reef_setting() + REEF_SETTING_COUNT; setting++) {
        if (mended->values[setting] != menu_settings(menu)->values[setting]) {
            const Phrase value =
                setting_phrase(setting, setting_show(mended, setting).text, menu->words);
            buffer_print(&text, "%s%s", text.size ? between : "",
                         words_fill(menu->words, "check.line_of", "%s\t%s",
                                    setting_label(setting, menu->words).text, value.text)
                             .text);
        }
    }
    return text;
}

static void write_report(Menu *menu)
{
    const Findings *findings = &menu->check.findings;
    Buffer text = {0};
    buffer_print(&text, "%s, %s, %s\n%s\n\n", menu_say(menu, "tests.guided"),
                 settings_text(menu_settings(menu), SETTING_MACHINE_NAME),
                 calendar_show(&menu->input.books->time).text,
                 findings_verdict(findings, menu->words));
    findings_write(findings, menu->words, &text);
    Buffer mends = describe_mends(menu, "\n");
    if (mends.size > 0) {
        buffer_print(&text, "\n%s\n%s\n", menu_say(menu, "guided.mend"), buffer_text(&mends));
    }
    Job job = {.kind = JOB_KEEP_CHECK};
    text_copy(job.text, sizeof job.text, buffer_text(&text));
    menu_send(menu, job);
    buffer_free(&mends);
    buffer_free(&text);
}

static void mend(Menu *menu, int unused)
{
    (void)unused;
    if (change_settings(menu, &menu->check.mended)) {
        menu_tell(menu, menu_say(menu, "guided.mended"), false);
    }
}

static int page_count(const Menu *menu)
{
    return (int)(menu->check.findings.count + FINDINGS_A_PAGE - 1) / FINDINGS_A_PAGE;
}

static void list_results(Menu *menu)
{
    CheckPage *check = &menu->check;
    if (page_count(menu) > 1) {
        menu_turn(menu, "guided.page", file_path("%d / %d", check->page + 1, page_count(menu)).text,
                  &check->page, page_count(menu));
    }
    Buffer mends = describe_mends(menu, "; ");
    if (mends.size > 0 && menu_action(menu, "guided.mend", "")) {
        menu_ask(menu, menu_say(menu, "guided.mend"), buffer_text(&mends), mend, 0);
    }
    buffer_free(&mends);
    if (menu_action(menu, "guided.save", "") && !menu->has_queued_job) {
        menu_tell(menu, menu_say(menu, "accounts.saving"), false);
        menu_send(menu, (Job){.kind = JOB_SAVE_CHECK});
    }
    if (menu_action(menu, "tests.again", "")) {
        menu_replace(menu, &GUIDED_CHECK_PAGE);
    }
}

static void draw_results(const Menu *menu, const MenuPen *pen, Rect area)
{
    findings_draw_verdict(&menu->check.findings, pen, &area);
    findings_draw_some(&menu->check.findings, (size_t)menu->check.page * FINDINGS_A_PAGE,
                       FINDINGS_A_PAGE, pen, area);
}

static const Page RESULTS_PAGE = {"tests.guided", list_results, .draw = draw_results};

static void show_results(Menu *menu)
{
    CheckPage *check = &menu->check;
    check->page = 0;
    check->findings = (Findings){0};
    guide_judge(&check->guide, &menu->tester, &check->findings);
    check->mended = *menu_settings(menu);
    guide_mend(&check->guide, &menu->tester, &check->mended.values[first_reef_setting()]);
    write_report(menu);
    menu_replace(menu, &RESULTS_PAGE);
}

static void list_walk(Menu *menu)
{
    Guide *guide = &menu->check.guide;
    if (menu_page(menu)->ticks == 0) {
        const uint32_t *values = menu_settings(menu)->values;
        const GuidePlan plan = {values[SETTING_TICKETS] != 0,
                                values[first_reef_setting() + REEF_STRIP_LEDS] > 0,
                                .searches = true};
        *guide = guide_begin(plan, menu->input.now);
    }
    guide_step(guide, &menu->tester, menu->input.now);
    /* Each step has a time limit of its own. */
    menu->idle_ticks = 0;
    menu->expects_power = guide_expects_power(guide, menu->stick.seat);
    menu->facing_seat = guide->step >= GUIDE_BUTTON && guide->group < SEAT_LIMIT ? guide->group : 0;
    if (guide->step == GUIDE_DONE) {
        show_results(menu);
    }
}

/* The seats, with those that are done and the one that is in hand. */
static void draw_progress(const Menu *menu, const MenuPen *pen, Rect row)
{
    const Guide *guide = &menu->check.guide;
    const unsigned seats = menu_seat_count(menu);
    const unsigned place = guide->group == IO_SWITCH_GROUP ? seats : guide->group;
    for (unsigned i = 0; i <= seats; i++) {
        const Rect cell = rect_column(row, i, seats + 1, 12);
        const bool is_now = i == place && guide->step >= GUIDE_BUTTON;
        const Colour ground = i < place ? MENU_ACCENT : MENU_WELL;
        widget_rounded(pen, cell, 12, is_now ? DECOR_GOLD : ground);
        widget_heavy(pen, rect_inset(cell, 10, 0),
                     i < seats ? widget_number(i + 1).text : menu_say(menu, "tests.cabinet"), 38,
                     is_now || i < place ? DECOR_DEEP : MENU_DIM, ALIGN_CENTRE);
    }
}

static void draw_walk(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Guide *guide = &menu->check.guide;
    rect_cut_top(&area, 10);
    draw_progress(menu, pen, rect_cut_top(&area, 76));
    rect_cut_top(&area, 50);
    const Finding prompt = guide_prompt(guide);
    Rect words = rect_inset(rect_cut_top(&area, 250), 60, 0);
    widget_paragraph(pen, &words, finding_sentence(&prompt, pen->words).text, 62, WHITE);
    widget_progress(pen, rect_inset(rect_cut_top(&area, 16), 60, 0),
                    1 - guide_waited(guide, menu->input.now));
    rect_cut_top(&area, 50);
    /* Only what has gone wrong so far. */
    Findings findings = {0};
    guide_judge(guide, &menu->tester, &findings);
    size_t failures = 0;
    for (size_t i = 0; guide->step >= GUIDE_BUTTON && i < findings.count; i++) {
        failures += findings.items[i].kind->grade == GRADE_FAIL;
    }
    findings_draw_some(&findings, 0, failures, pen, rect_inset(area, 60, 0));
}

const Page GUIDED_CHECK_PAGE = {"tests.guided", list_walk,        draw_walk,
                                show_results,   .tests_io = true, .own_input = true};
