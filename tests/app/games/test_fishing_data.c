/* A game made from data alone, and what a designer is told about each mistake in it. */
#include "assets_packer/format/pack_file.h"
#include "common/gfx/image.h"
#include "tests/app/games/fishing_parlour.h"
#include "tests/support/process.h"

typedef struct Source {
    const char *name;
    const char *text;
} Source;

static const Source SOURCES[] = {
    {"data/rules.ini",
     "version = 1\n[tuning]\nshots_per_credit = 77\nturn_rate = 90\nturn_ramp = 0.1\n"
     "turn_limit = 80\npivot = 40\nbarrel = 100\nbullet_radius = 10\nbullet_life = 4\n"
     "continue_time = 5\n"
     "[cannon]\ncost = 1\ndamage = 1\nnet_radius = 50\nreload = 0.2\nspeed = 900\nbarrel = dots\n"
     "bullet_scale = 1\n"},
    {"data/species.ini",
     "[species minnow]\nsize = small\nhit_points = 2\npoints = 13\nbody = 60 30\nreach = 60\n"
     "pace = 1\ngroup = 3\nkeep = 9\nrest = 1\nswim = dots\nstroke = 50\ncoins = 1\n"
     "effect = puff.fx\n"},
    {"data/scene.ini",
     "[art]\nseabed = dot\npanel = dots\nbullet = dots\nnet = dots\nflash = dot\ncoin = dot\n"
     "burst = dot\nnumerals = dots\ntitle = dot\nplaque = dot\nsplash = puff.fx\n"
     "burn_in = puff.fx\n[sounds]\n[water]\ntile = dot\ndrift = 1 1\n"
     "[vent]\nat = 5 5\neffect = puff.fx\n"},
    {"puff.fx", "[emitter puff]\nsprite = dot\nburst = 3\n"},
    {"paths/line.path", "path line\nkinds minnow\nseconds 10\nnode 500 600\nnode 1400 600\n"},
};

/* In the file `name`, `wrong` stands in place of `right`. */
typedef struct Mistake {
    const char *name;
    const char *right;
    const char *wrong;
    const char *message;
} Mistake;

static const Mistake MISTAKES[] = {
    {"data/rules.ini", "version = 1", "version = 2", "rules.ini:1: version: only 'version = 1'"},
    {"data/rules.ini", "cost = 1", "cost = 2", "rules.ini: the first cannon must cost 1"},
    {"data/rules.ini", "speed = 900", "speed = fast", "rules.ini:17: speed: 'fast'"},
    {"data/rules.ini", "pivot = 40\n", "", "rules.ini:2: this [tuning] lacks 'pivot'"},
    {"data/rules.ini", "[cannon]", "[tuning]", "rules.ini:12: there can be at most 1 of [tuning]"},
    {"data/rules.ini", "= dots", "= dot", "rules.ini:18: barrel: the sprite 'dot' needs 10 frames"},
    {"data/species.ini", "small", "tiny", "species.ini:2: size: 'tiny'"},
    {"data/species.ini", "60 30", "60", "species.ini:5: body: needs two numbers"},
    {"data/species.ini", "reach = 60", "reach = 20", "'minnow' would pop into view"},
    {"data/species.ini", "pace", "speed", "species.ini:7: speed: 'speed'"},
    {"data/species.ini", "dots", "cod", "species.ini:11: swim: the pack has no sprite 'cod'"},
    {"data/species.ini", "puff", "poof",
     "species.ini:14: effect: the pack has no effect 'poof.fx'"},
    {"data/species.ini", "minnow", "sprat", "no path in paths/ suits 'sprat'"},
    {"data/scene.ini", "[sounds]", "[sounds]\nnet = plop 1",
     "15: net: the pack has no sound 'plop'"},
    {"data/scene.ini", "[sounds]", "", "scene.ini: there is no [sounds]"},
    {"puff.fx", "= dot", "= spot", "puff.fx:1: the pack has no sprite 'spot'"},
};

static int make_art_and_keys(void **state)
{
    (void)state;
    Error error;
    Image dot = image_new(4, 4);
    memset(dot.rgba, 0xFF, 4 * 4 * 4);
    FilePath folder = test_scratch("source/fishing");
    assert_done(file_make_folders(folder.text, &error), error);
    assert_done(image_save_png(&dot, file_path("%s/dot.png", folder.text).text, &error), error);
    for (int frame = 0; frame <= NUMERAL_PLUS; frame++) {
        FilePath path = file_path("%s/dots_%02d.png", folder.text, frame);
        assert_done(image_save_png(&dot, path.text, &error), error);
    }
    image_free(&dot);
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", test_scratch("keys").text));
    return 0;
}

static Assets *pack_with(const Mistake *mistake)
{
    for (const Source *source = SOURCES; source < SOURCES + COUNT_OF(SOURCES); source++) {
        Buffer text = {0};
        const char *rest = source->text;
        if (mistake && strcmp(mistake->name, source->name) == 0) {
            const char *at = strstr(rest, mistake->right);
            buffer_print(&text, "%.*s%s", (int)(at - rest), rest, mistake->wrong);
            rest = at + strlen(mistake->right);
        }
        buffer_print(&text, "%s", rest);
        test_save(file_path("source/fishing/%s", source->name).text, buffer_text(&text));
        buffer_free(&text);
    }
    FilePath keys = test_scratch("keys");
    FilePath pack = test_scratch("test.pack");
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "build", test_scratch("source").text,
                            "--keys", keys.text, "-o", pack.text));
    Error error;
    Assets *assets = pack_load_group(pack.text, keys.text, "fishing", &error);
    assert_done(assets, error);
    return assets;
}

/* Its path lies wholly on the stage, so its fish have to come and go in a straight line. */
static void a_new_species_needs_only_data(void **state)
{
    (void)state;
    Assets *assets = pack_with(NULL);
    Parlour parlour = parlour_open(&fishing_game, &(GameSetup){.assets = assets, .seat_count = 1});
    assert_int_equal(fishing_game.shots_per_credit(parlour.game), 77);
    parlour_seat_bots(&parlour, 1);
    const Shoal *shoal = &rules_of(&parlour)->shoal;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        uint32_t last_serial = shoal->last_serial;
        parlour_run(&parlour, 1);
        for (const Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
            assert_true(fish->serial <= last_serial || !stage_holds(fish->pose.at, 60));
        }
    }
    assert_true(parlour.tallies[0].won > 0);
    assert_int_equal(parlour.tallies[0].won % 13, 0);
    parlour_close(&parlour);
    assets_free(assets);
}

static void expect_refusal(const GameSetup *setup, const char *message)
{
    Error error;
    assert_null(fishing_game.create(setup, &error));
    assert_contains(error.text, message);
}

static void each_mistake_is_named(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        Assets *assets = pack_with(&MISTAKES[i]);
        expect_refusal(&(GameSetup){.assets = assets, .seat_count = 6}, MISTAKES[i].message);
        assets_free(assets);
    }
}

static void a_setup_that_cannot_be_is_refused(void **state)
{
    (void)state;
    Assets *assets = pack_with(NULL);
    expect_refusal(&(GameSetup){.assets = assets, .seat_count = 5}, "no layout for 5 seats");
    expect_refusal(&(GameSetup){.assets = assets, .seat_count = 6, .load = 101}, "at most 100");
    expect_refusal(&(GameSetup){.assets = assets, .seat_count = 6, .load = 1}, "large species");
    assets_free(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_species_needs_only_data),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(a_setup_that_cannot_be_is_refused),
    };
    return cmocka_run_group_tests(tests, make_art_and_keys, NULL);
}
