/* The text files that people give a cabinet: scripts, the configuration, and settings. */
#include "app/cabinet/config.h"
#include "app/cabinet/config_devices.h"
#include "app/cabinet/script.h"
#include "app/settings/settings_ini.h"
#include "common/base/text.h"
#include "tests/fuzz/target.h"

typedef enum Kind { SCRIPT, CONFIG, SETTINGS_FILE, KIND_COUNT } Kind;

static const char NAME[] = "input";

static const char EVENTS[] =
    "0 seat1 coin\n9.5 seat10 coin 30 # a note\r\n5 seat2 press fire\n"
    "6 seat2 release collect\n7 seat3 jam\n8 seat3 refill\n"
    "1e3 cabinet press door\n9 io unplug\n9 io reset\n9 crypto plug\n"
    "9 crypto noise 0.01\n99 power cut\n";

static const char CHANGES[] =
    "[machine]\nmachine_name = \"海\xE3\x80\x80; 1\"\ncoin_value = 0.25\n"
    "time_zone = Asia/Shanghai\n[wiring]\ninvert_coin = 1 3 4\n";

static void prepare(Seeds *seeds)
{
    static const uint16_t UTF16[] = u"\uFEFF[machine]\nmachine_name = 海\n";
    const Settings initial = settings_initial();
    Buffer text = {0};
    settings_ini_write(&text, &initial);
    seeds_add(seeds, SETTINGS_FILE, buffer_bytes(&text));
    seeds_add(seeds, SETTINGS_FILE, fuzz_text(CHANGES));
    seeds_add(seeds, SETTINGS_FILE, (Bytes){(const uint8_t *)UTF16, sizeof UTF16 - sizeof *UTF16});
    seeds_add(seeds, SETTINGS_FILE, fuzz_text("; \xD3\xE3\n［machine］\ncoin_value＝０．５\n"));
    buffer_free(&text);
    seeds_add(seeds, SCRIPT, fuzz_text(EVENTS));
    seeds_add_files(seeds, CONFIG, "deploy/cabinet/reefcade.ini");
}

static bool take_script(Bytes input)
{
    Script script;
    Error error;
    const bool ok = script_read(&script, NAME, input, &error) || fuzz_refused(NAME, &error);
    Micros last = 0;
    for (const ScriptEvent *event; ok && (event = script_take(&script, INT64_MAX));) {
        require(event->at >= last && event->action.group < IO_GROUP_COUNT);
        last = event->at;
    }
    script_free(&script);
    return ok;
}

static bool take_config(Bytes input)
{
    const FilePath path = fuzz_save("reefcade.ini", input);
    Options options = {0};
    Error error;
    return (config_load(&options, path.text, &error) && config_check_devices(&options, &error)) ||
           fuzz_refused(path.text, &error);
}

static bool take_settings(Bytes input)
{
    Settings settings = settings_initial();
    Settings again = settings;
    Error error;
    if (!settings_ini_read(&settings, NAME, input, &error)) {
        return fuzz_refused(NAME, &error);
    }
    Buffer first = {0};
    Buffer second = {0};
    settings_ini_write(&first, &settings);
    require_done(settings_ini_read(&again, NAME, buffer_bytes(&first), &error), error);
    settings_ini_write(&second, &again);
    require(fuzz_same(buffer_bytes(&first), buffer_bytes(&second)));
    buffer_free(&first);
    buffer_free(&second);
    return true;
}

static bool take(Bytes input)
{
    const Kind kind = fuzz_choose(&input, KIND_COUNT);
    if (kind == SCRIPT) {
        return take_script(input);
    }
    return kind == CONFIG ? take_config(input) : take_settings(input);
}

const FuzzTarget FUZZ_CABINET = {"cabinet", prepare, take};
