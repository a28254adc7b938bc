#include "app/service/devices.h"

#include <string.h>

#include "app/service/device_test.h"
#include "app/service/encoders.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/i18n/messages.h"
#include "io_board/drivers/device_list.h"

static bool is_configured(const Device *device)
{
    return device->config->name[0] != '\0';
}

static DeviceList list_of(const Menu *menu)
{
    DeviceList list = {.count = 0};
    for (size_t i = 0; i < menu->input.device_count; i++) {
        if (is_configured(&menu->input.devices[i])) {
            list.items[list.count++] = menu->input.devices[i].config;
        }
    }
    return list;
}

static Phrase translated(const Menu *menu, const char *message)
{
    Phrase phrase;
    text_copy(phrase.text, sizeof phrase.text,
              words_translate_message(menu->words, FAULT_DETAIL_KEYS, message).text);
    return phrase;
}

static void draw_fact(const Menu *menu, const MenuPen *pen, Rect *area, const char *key,
                      const char *value)
{
    Rect row = rect_cut_top(area, 56);
    widget_fill(pen, rect_cut_bottom(&row, 2), MENU_WELL);
    widget_text(pen, rect_cut_left(&row, 200), menu_say(menu, key), 28, DECOR_MIST, ALIGN_LEFT);
    widget_text(pen, row, value, 28, WHITE, ALIGN_RIGHT);
}

static void draw_section(const Menu *menu, const MenuPen *pen, Rect *area,
                         const DeviceConfig *config)
{
    widget_heavy(pen, rect_cut_top(area, 70), config->name, 44, WHITE, ALIGN_LEFT);
    draw_fact(menu, pen, area, "devices.kind",
              words_or(pen->words, config->kind, "devices.kind.%s", config->kind));
    draw_fact(menu, pen, area, "devices.seats", setting_show_seats(config->seats).text);
    draw_fact(menu, pen, area, "devices.port", device_config_value(config, "port", "auto"));
    rect_cut_top(area, 30);
}

static void draw_device(const Menu *menu, const MenuPen *pen, Rect area, const Device *device)
{
    const DeviceStatus *status = &device->status;
    draw_section(menu, pen, &area, device->config);
    const char *trouble =
        status->state == DEVICE_PRESENT ? status->needs_care : status->problem.text;
    widget_paragraph(pen, &area,
                     trouble ? translated(menu, trouble).text : menu_say(menu, "devices.well"), 32,
                     trouble ? MENU_BAD : MENU_GOOD);
}

static void remove_chosen(Menu *menu, int unused)
{
    (void)unused;
    menu->requests.remove_device = menu_device(menu);
    menu->devices.asked = DEVICE_CHANGE_REMOVE;
    menu_go_back(menu);
}

static void list_device(Menu *menu)
{
    const Device *device = menu_device(menu);
    menu_link(menu, "devices.test", "", &DEVICE_TEST_PAGE);
    encoders_list_rows(menu);
    if (!device->config->is_added || !menu_action(menu, "devices.remove", "")) {
        return;
    }
    if (device->driver->roles & ROLE_PANEL && menu_is_only_way_in(menu, device)) {
        menu_tell(menu, menu_say(menu, "devices.last_panel"), true);
    } else {
        menu_ask(menu, device->config->name, menu_say(menu, "devices.remove.help"), remove_chosen,
                 0);
    }
}

static void draw_chosen(const Menu *menu, const MenuPen *pen, Rect area)
{
    draw_device(menu, pen, area, menu_device(menu));
}

static const Page DEVICE_PAGE = {"devices.one", list_device, .draw = draw_chosen};

static void take_seats(Menu *menu, int unused)
{
    (void)unused;
    const uint16_t seats = dial_seats(&menu->prompt.dial);
    if (seats == 0) {
        menu_tell(menu, menu_say(menu, "devices.no_seat"), true);
        menu->prompt.kind = PROMPT_DIAL;
    } else {
        menu->devices.draft.seats = seats;
    }
}

static void list_draft(Menu *menu)
{
    DevicesPage *page = &menu->devices;
    if (menu_action(menu, "devices.seats", setting_show_seats(page->draft.seats).text)) {
        menu_dial(menu, menu_say(menu, "devices.seats"), menu_say(menu, "devices.seats.help"),
                  dial_of_seats(page->draft.seats), take_seats);
    }
    if (!menu_action(menu, "devices.add", "")) {
        return;
    }
    const DeviceList list = list_of(menu);
    Error problem;
    if (device_list_has_room(&list, &page->draft, &problem)) {
        menu->requests.add_device = &page->draft;
        page->asked = DEVICE_CHANGE_ADD;
        menu_go_back(menu);
    } else {
        menu_tell(menu, translated(menu, problem.text).text, true);
    }
}

static void draw_draft(const Menu *menu, const MenuPen *pen, Rect area)
{
    const FoundDevice *found = &menu->result.search.found.items[menu_page(menu)->argument];
    draw_section(menu, pen, &area, &menu->devices.draft);
    widget_paragraph(pen, &area, translated(menu, found->about).text, 32, WHITE);
}

static const Page DRAFT_PAGE = {"devices.new", list_draft, .draw = draw_draft};

static void begin_search(Menu *menu)
{
    const DeviceList list = list_of(menu);
    Buffer ports = {0};
    for (size_t i = 0; i < list.count; i++) {
        buffer_print(&ports, "%s\n", device_config_value(list.items[i], "port", ""));
    }
    Job job = {.kind = JOB_FIND_DEVICES};
    text_copy(job.text, sizeof job.text, buffer_text(&ports));
    buffer_free(&ports);
    menu_send(menu, job);
    menu->devices.is_searching = true;
}

static bool is_new(const Menu *menu, const FoundDevice *found)
{
    const DeviceList list = list_of(menu);
    bool is_taken = device_list_has_found(&list, found);
    /* A section may have found its port by itself. */
    for (size_t i = 0; i < menu->input.device_count; i++) {
        const Device *device = &menu->input.devices[i];
        is_taken |= text_is(device_config_value(device->config, "port", "auto"), "auto") &&
                    strcmp(device->status.port, found->port) == 0;
    }
    return !is_taken;
}

static void list_search(Menu *menu)
{
    DevicesPage *page = &menu->devices;
    const FoundDevices *found = &menu->result.search.found;
    for (size_t i = 0; page->has_searched && !page->is_searching && i < found->count; i++) {
        const FoundDevice *device = &found->items[i];
        const MenuRow row = {.help = device->port, .kind = ROW_LEADS_ON};
        if (is_new(menu, device) &&
            menu_row(menu, row,
                     words_or(menu->words, device->role, "devices.role.%s", device->role),
                     words_or(menu->words, device->kind, "devices.kind.%s", device->kind))
                .choose) {
            const DeviceList list = list_of(menu);
            page->draft = device_list_propose(&list, device, menu_seat_count(menu));
            menu_enter(menu, &DRAFT_PAGE, (int)i);
        }
    }
    const bool is_wanted = menu_action(menu, "devices.again", "") || !page->has_searched;
    if (is_wanted && !page->is_searching && !menu->has_queued_job) {
        begin_search(menu);
    }
    if (page->is_searching) {
        menu->idle_ticks = 0;
    }
}

static void draw_search(const Menu *menu, const MenuPen *pen, Rect area)
{
    const SearchResult *search = &menu->result.search;
    if (menu->devices.is_searching || !menu->devices.has_searched) {
        widget_heavy(pen, rect_cut_top(&area, 80), menu_say(menu, "devices.searching"), 46, WHITE,
                     ALIGN_LEFT);
        const int percent = service_worker_percent(menu->worker);
        widget_progress(pen, rect_cut_top(&area, 28), percent < 0 ? 0 : (float)percent / 100);
        return;
    }
    size_t count = 0;
    for (const FoundDevice *found = search->found.items;
         found < search->found.items + search->found.count; found++) {
        if (is_new(menu, found) && area.height > 200) {
            const bool is_pointed_at = (int)count++ == menu_page(menu)->row;
            widget_paragraph(pen, &area, translated(menu, found->about).text, 32,
                             is_pointed_at ? DECOR_GOLD : WHITE);
            widget_paragraph(pen, &area, found->port, MENU_SMALL, MENU_DIM);
            rect_cut_top(&area, 16);
        }
    }
    if (count == 0) {
        widget_paragraph(pen, &area, menu_say(menu, "devices.none_found"), 32, DECOR_GOLD);
        rect_cut_top(&area, 16);
    }
    widget_paragraph(pen, &area, translated(menu, search->passed.text).text, MENU_SMALL, MENU_DIM);
}

static const Page SEARCH_PAGE = {"devices.search", list_search, .draw = draw_search};

/* The devices of the configuration, by their rows; NULL past the last. */
static const Device *device_at(const Menu *menu, int row)
{
    for (size_t i = 0; i < menu->input.device_count; i++) {
        if (is_configured(&menu->input.devices[i]) && row-- == 0) {
            return &menu->input.devices[i];
        }
    }
    return NULL;
}

static void list_devices(Menu *menu)
{
    const Device *device = NULL;
    for (int i = 0; (device = device_at(menu, i)); i++) {
        const bool is_well = device->status.state == DEVICE_PRESENT && !device->status.needs_care;
        const MenuRow row = {.help = "", .kind = ROW_LEADS_ON, .alarming = !is_well};
        if (menu_row(menu, row, device->config->name,
                     is_well ? "" : menu_say(menu, "devices.fault"))
                .choose) {
            text_copy(menu->devices.chosen, DEVICE_NAME_SIZE, device->config->name);
            menu_enter(menu, &DEVICE_PAGE, 0);
        }
    }
    menu->devices.has_searched = false;
    menu_link(menu, "devices.search", "", &SEARCH_PAGE);
}

static void draw_devices(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Device *device = device_at(menu, menu_page(menu)->row);
    if (device) {
        draw_device(menu, pen, area, device);
    } else {
        widget_paragraph(pen, &area, menu_say(menu, "devices.about"), 34, WHITE);
    }
}

const Page DEVICES_PAGE = {"devices.title", list_devices, .draw = draw_devices};

static void follow_change(Menu *menu)
{
    DevicesPage *page = &menu->devices;
    const char *problem = menu->input.device_problem->text;
    const bool is_addition = page->asked == DEVICE_CHANGE_ADD;
    page->asked = DEVICE_CHANGE_NONE;
    if (problem[0]) {
        menu_tell(menu, translated(menu, problem).text, true);
        return;
    }
    const char *name = is_addition ? page->draft.name : page->chosen;
    log_info("the device %s is %s", name, is_addition ? "added" : "removed");
    menu_tell(menu,
              is_addition ? words_fill(menu->words, "devices.added", "%s", name).text
                          : words_fill(menu->words, "devices.removed", "%s", name).text,
              false);
    page->is_unsaved = true;
}

void devices_tick(Menu *menu)
{
    DevicesPage *page = &menu->devices;
    /* The cabinet acts on a request at the start of the next tick. */
    if (page->asked != DEVICE_CHANGE_NONE && !menu->requests.remove_device) {
        follow_change(menu);
    }
    if (!page->is_unsaved || service_worker_is_busy(menu->worker)) {
        return;
    }
    const DeviceList list = list_of(menu);
    Buffer text = {0};
    device_list_write_added(&list, &text);
    Job job = {.kind = JOB_KEEP_DEVICES};
    text_copy(job.text, sizeof job.text, buffer_text(&text));
    buffer_free(&text);
    page->is_unsaved = !service_worker_give(menu->worker, &job);
}

void devices_done(Menu *menu)
{
    if (menu->result.job.kind == JOB_FIND_DEVICES) {
        menu->devices.is_searching = false;
        menu->devices.has_searched = true;
    } else if (!menu->result.ok) {
        log_warning("the devices will be as before at the next start: %s",
                    menu->result.problem.text);
        menu_tell(menu, menu->result.problem.text, true);
    }
}
