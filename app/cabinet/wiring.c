#include "app/cabinet/wiring.h"

#include <string.h>

/* A mask of the driver's settings that the chosen profiles set. */
static uint64_t set_by_profiles(Settings settings, const Driver *driver)
{
    uint64_t mask = 0;
    for (size_t i = 0; driver->apply_profile && i < driver->setting_count; i++) {
        mask |= driver->apply_profile(i, &settings.values[setting_of_driver(driver)]);
    }
    return mask;
}

/* `all` is false for books that have never met this device. A value there that is not the default,
 * or that a profile sets, was somebody's choice, and stands. */
static Settings merge(const Settings *booked, const Settings *remembered, const Driver *driver,
                      bool all)
{
    const Settings defaults = settings_initial();
    const uint64_t profiled = set_by_profiles(*booked, driver);
    Settings merged = *booked;
    for (size_t i = 0; i < driver->setting_count; i++) {
        const Setting setting = (Setting)(setting_of_driver(driver) + i);
        const uint32_t value = remembered->values[setting];
        const bool chosen =
            booked->values[setting] != defaults.values[setting] || profiled >> i & 1;
        if ((all || !chosen) && setting_allows(setting, value)) {
            merged.values[setting] = value;
        }
    }
    return merged;
}

static bool fits_together(const Settings *settings, const Driver *driver)
{
    return !driver->check_settings ||
           driver->check_settings(&settings->values[setting_of_driver(driver)], NULL);
}

static FaultNote describe(const Settings *before, const Settings *after, const Driver *driver)
{
    Buffer list = {0};
    for (size_t i = 0; i < driver->setting_count; i++) {
        const Setting setting = (Setting)(setting_of_driver(driver) + i);
        if (before->values[setting] != after->values[setting]) {
            buffer_print(&list, "%s%s = %s", list.size > 0 ? ", " : "", setting_info(setting)->name,
                         setting_show(after, setting).text);
        }
    }
    const FaultNote note = fault_note(FAULT_WIRING_ADOPTED, NO_SEAT, "%s", buffer_text(&list));
    buffer_free(&list);
    return note;
}

/* False while it must be tried again. */
static bool decide(Wiring *wiring, const Device *device, const Ledger *ledger,
                   CommandList *commands, Alarms *alarms)
{
    const Driver *driver = device->driver;
    const DeviceBook *book = ledger_device(ledger, device->config->name);
    const bool is_new = book->counts.identity == 0;
    if (!driver->recall_settings || !(is_new || book->restored)) {
        return true;
    }
    const Settings *booked = &ledger->settings;
    Settings remembered = *booked;
    uint32_t identity = 0;
    if (!driver->recall_settings(device->state, &remembered.values[setting_of_driver(driver)],
                                 &identity)) {
        return false;
    }
    /* The backup's own device was in use after the backup was made, so it knows better. */
    const bool is_newer = !is_new && identity == book->counts.identity;
    Settings merged = merge(booked, &remembered, driver, is_newer);
    if (!fits_together(&merged, driver)) {
        merged = merge(booked, &remembered, driver, true);
    }
    if (memcmp(merged.values, booked->values, sizeof merged.values) == 0) {
        return true;
    }
    wiring->change =
        commands_add(commands, &(LedgerCommand){COMMAND_CHANGE_SETTINGS, .settings = merged});
    if (wiring->change != 0) {
        const FaultNote note = describe(booked, &merged, driver);
        alarms_notify(alarms, &note, false);
    }
    return wiring->change != 0;
}

bool wiring_settle(Wiring *wiring, const Device *device, const BooksView *books,
                   CommandList *commands, Alarms *alarms)
{
    wiring->decided = wiring->decided || decide(wiring, device, &books->ledger, commands, alarms);
    return wiring->decided && books->done >= wiring->change;
}
