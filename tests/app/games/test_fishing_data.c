/* A game made from data alone, and what a designer is told about each mistake in it. */
#include "assets_packer/format/pack_file.h"
#include "common/gfx/image.h"
#include "tests/app/games/fishing_simulation.h"
#include "tests/support/process.h"

typedef struct SourceText {
    const char *name;
    const char *text;
} SourceText;

static const SourceText SOURCES[] = {
    {"data/rules.ini",
     "version = 1\n[tuning]\nshots_per_credit = 77\nturn_rate = 90\nturn_ramp = 0.1\n"
     "turn_limit = 80\npivot = 40\nbarrel = 100\nbullet_radius = 10\nbullet_life = 4\n"
     "continue_time = 5\nbullet_limit = 100\ncombo_time = 1\ncombo_step = 5\ncombo_percent = 0\n"
     "combo_limit = 0\nscatter_reach = 0\nscatter_time = 0\n"
     "[cannon]\ncost = 1\ndamage = 1\nnet_radius = 50\nreload = 0.2\nspeed = 900\nbarrel = dots\n"
     "bullet_scale = 1\n"
     "[laser]\ncharge = 999\nwind_up = 1\ntime = 1\npulse = 1\ndamage = 1\nwidth = 9\n"},
    {"data/species.ini",
     "[species minnow]\nsize = small\nhit_points = 2\npoints = 13\nart = minnow\npaths = line\n"
     "pace = 1\ngroup = 3\nkeep = 9\nrest = 1\nstroke = 50\ncoins = 1\neffect = puff.fx\n"
     "[disc]\npicture = dot\nrider = 50\nspin = 9\nmultiple = 2\nrest = 9\neffect = puff.fx\n"},
    {"data/scenes.ini",
     "[formation hoop]\npattern = ring\ncount = 8\nstrands = 1\nradius = 99\ntime = 9\n"
     "[scene pond]\ngroup = fishing.pond\ntime = 20\nspecies = minnow\nformations = hoop\n"
     "marchers = minnow\nlight = #ffffff\nambience = puff.fx\n"
     "[wave]\ngroup = fishing.wave\ntime = 3\nfoam = puff.fx\n"},
    {"data/looks.ini",
     "[art]\npanel = dots\nbullet = dots\nnet = dots\nflash = dot\ncoin = dot\nburst = dot\n"
     "numerals = dots\ntitle = dot\nplaque = dot\nlock = dot\nbeam = dot\nbolt = dot\nfrost = dot\n"
     "splash = puff.fx\nscorch = puff.fx\nspark = puff.fx\ngulp = puff.fx\nburn_in = puff.fx\n"
     "[sounds]\n[water]\ntile = dot\ndrift = 1 1\n"},
    {"data/waves.ini", "[wave file]\nscene = pond\nat = 19\nspecies = minnow\npath = line\n"},
    {"puff.fx", "[emitter puff]\nsprite = dot\nburst = 3\n"},
    {"paths/line.path", "path line\nkinds large\nseconds 10\nnode 500 600\nnode 1400 600\n"},
};

/* In the file `name`, `wrong` stands in place of `right`. */
typedef struct DataMistake {
    const char *name;
    const char *right;
    const char *wrong;
    const char *message;
} DataMistake;

static const DataMistake MISTAKES[] = {
    {"data/rules.ini", "version = 1", "version = 2", "rules.ini:1: version: only 'version = 1'"},
    {"data/rules.ini", "version = 1", "rules_version = 99",
     "rules.ini:1: rules_version: these are rules of version 99"},
    {"data/rules.ini", "cost = 1", "cost = 2", "rules.ini: the first cannon must cost 1"},
    {"data/rules.ini", "speed = 900", "speed = fast", "rules.ini:24: speed: 'fast'"},
    {"data/rules.ini", "pivot = 40\n", "", "rules.ini:2: this [tuning] lacks 'pivot'"},
    {"data/rules.ini", "[cannon]", "[tuning]", "rules.ini:19: there can be at most 1 of [tuning]"},
    {"data/rules.ini", "= dots", "= dot", "rules.ini:25: barrel: the sprite 'dot' needs 10 frames"},
    {"data/species.ini", "small", "tiny", "species.ini:2: size: 'tiny'"},
    {"data/species.ini", "pace", "speed", "species.ini:7: speed: 'speed'"},
    {"data/species.ini", "= minnow", "= cod",
     "species.ini:5: art: the pack has no sprite 'cod/swim'"},
    {"data/species.ini", "= minnow", "= minnow minnow", "5: art: 'minnow' must be longer"},
    {"data/species.ini", "= line", "= loop", "species.ini:6: paths: there is no path 'loop'"},
    {"data/species.ini", "paths = line", "", "species.ini:1: 'minnow' needs a path in paths/"},
    {"data/species.ini", "pace", "power = freeze\npace",
     "species.ini:1: 'minnow' needs a power_time"},
    {"data/species.ini", "puff", "poof",
     "species.ini:13: effect: the pack has no effect 'poof.fx'"},
    {"data/scenes.ini", "= minnow", "= cod", "scenes.ini:10: species: there is no species 'cod'"},
    {"data/scenes.ini", "= hoop", "= ring",
     "scenes.ini:11: formations: there is no formation 'ring'"},
    {"data/scenes.ini", "light", "boss = minnow\nlight", "scenes.ini:7: a scene takes one boss"},
    {"data/scenes.ini", "g.pond", "g.lake",
     "scenes.ini:7: the group 'fishing.lake' has no sprite 'seabed'"},
    {"data/scenes.ini", "g.wave", "g.pond",
     "scenes.ini:15: the group 'fishing.pond' has no sprite 'wave'"},
    {"data/scenes.ini", "= ring", "= outline",
     "scenes.ini:1: 'hoop' is an outline, and needs a path"},
    {"data/scenes.ini", "marchers = minnow", "",
     "scenes.ini:7: a scene with formations needs marchers"},
    {"data/waves.ini", "= pond", "= lake", "waves.ini:2: scene: there is no scene 'lake'"},
    {"data/waves.ini", "= 19", "= 20",
     "waves.ini:1: 'file' would never come, since the scene 'pond' ends after 20 s"},
    {"data/waves.ini", "= 19", "= 1\ncount = 9\nabreast = 12\nmirror = all",
     "waves.ini:1: the waves of 'pond' would have 432 fish in the water at once"},
    {"paths/line.path", "600\nnode 1400 600", "2000\nnode 1400 2000",
     "waves.ini:1: the path 'line' never comes onto the stage"},
    {"data/looks.ini", "[sounds]", "[sounds]\nnet = plop 1",
     "looks.ini:21: net: the pack has no sound 'plop'"},
    {"data/looks.ini", "[sounds]", "", "looks.ini: there is no [sounds]"},
    {"puff.fx", "= dot", "= spot", "puff.fx:1: the pack has no sprite 'spot'"},
};

/* What rules of version 2 add to those files, at their ends or as files of their own. */
static const SourceText SECOND_SOURCES[] = {
    {"data/rules.ini",
     "[mark]\nmultiplier = 3\nhits = 2\nmisses = 9\nsights = 5\nfirst_sights = 9\nleast_turn = "
     "9\nreach = 900\ntime = 5\n"},
    {"data/species.ini",
     "[species pike]\nsize = boss\nhit_points = 40\npoints = 500\nart = minnow\npaths = line\n"
     "pace = 1\ngroup = 1\nkeep = 1\nrest = 1\nstroke = 50\ncoins = 1\neffect = puff.fx\n"},
    {"data/looks.ini", "[tiers]\nbig = 50\nhuge = 99\nmega = 200\n"},
    {"data/weapons.ini",
     "[carriers]\nrest = 5\npatience = 2\n"
     "[weapon auger]\nkind = drill\ncarriers = minnow\ndamage = 1\ntime = 2\nwidth = 50\npulse = "
     "0.1\nspeed = 900\ncount = 2\nicon = dot\npicture = dot\neffect = puff.fx\n"},
    {"data/bosses.ini",
     "[attack spit]\nkind = ink\nspecies = minnow\ntime = 2\nspeed = 99\n"
     "[phase calm]\nhealth = 100\nroute = oval\nlap = 9\nweak_points = 1\nweak_motion = "
     "hop\nweak_time = 2\nattacks = spit\nattack_rest = 3\n"
     "[boss pike]\nentrance = rise\nentrance_time = 1\nphases = calm\nweak_area = 20 "
     "10\nweak_multiple = 2\ncompany_percent = 50\ntime = 40\nshow_time = 3\ncolour = "
     "#ff0000\nentrance_effect = puff.fx\n"},
    {"data/goals.ini",
     "[mission some]\nkind = hits\ncount = 4\npoints = 9\nicon = dot\n"
     "[round dash]\nkind = race\nstarted_by = missions\nafter = 2\ntime = 9\nspecies = "
     "minnow\ncount = 3\npoints = 7\nicon = dot\n"},
};

/* And what they change in them. */
static const DataMistake SECOND_CHANGES[] = {
    {"data/rules.ini", "version = 1\n[tuning]\n",
     "rules_version = 2\n[tuning]\nbounces = 1\nnet_percent = 50\nspent_net = no\ninitials = yes\n",
     NULL},
    {"data/rules.ini",
     "[laser]\ncharge = 999\nwind_up = 1\ntime = 1\npulse = 1\ndamage = 1\nwidth = 9\n", "", NULL},
    {"data/looks.ini", "[sounds]",
     "ring = dots\nweak_point = dots\nswish = dots\nlanding = dots\nbubble = dots\nink = dots\n"
     "stars = dots\nstick = dots\nbutton = dots\nflag = dots\ncrown = dots\n"
     "fizzle = puff.fx\naimed_hit = puff.fx\nweak_hit = puff.fx\n"
     "step_up = puff.fx\nfirework = puff.fx\n[sounds]",
     NULL},
    {"data/scenes.ini", "light", "boss = pike\nboss_time = 5\nlight", NULL},
};

static const DataMistake SECOND_MISTAKES[] = {
    {"data/rules.ini", "[mark]", "[laser]",
     "rules.ini:31: [laser] is only in rules up to version 1"},
    {"data/weapons.ini", "= drill", "= sword", "weapons.ini:5: kind: 'sword'"},
    {"data/weapons.ini", "= minnow", "= cod", "weapons.ini:6: carriers: there is no species 'cod'"},
    {"data/weapons.ini", "= minnow", "= pike",
     "weapons.ini:4: 'auger' needs carriers that are not bosses"},
    {"data/weapons.ini", "carriers = minnow", "",
     "weapons.ini:4: 'auger' needs carriers or a charge"},
    {"data/weapons.ini", "speed = 900", "", "weapons.ini:4: 'auger' needs a speed"},
    {"data/weapons.ini", "= drill", "= harpoon",
     "weapons.ini:4: 'auger' needs a pulse of at least 0.5 s"},
    {"data/weapons.ini", "icon = dot", "icon = spot",
     "weapons.ini:13: icon: the pack has no sprite 'spot'"},
    {"data/bosses.ini", "= ink", "= shield", "bosses.ini:1: 'spit' needs a count"},
    {"data/bosses.ini", "= minnow", "= pike",
     "bosses.ini:1: 'spit' needs a species that is not a boss"},
    {"data/bosses.ini", "= spit", "= bite", "bosses.ini:13: attacks: there is no attack 'bite'"},
    {"data/bosses.ini", "health = 100", "health = 90",
     "bosses.ini:18: phases: 'calm' begins at a health of 90"},
    {"data/bosses.ini", "= calm", "= calm calm",
     "bosses.ini:18: phases: 'calm' begins at a health of 100"},
    {"data/bosses.ini", "boss pike", "boss cod", "bosses.ini:15: there is no species 'cod'"},
    {"data/bosses.ini", "boss pike", "boss minnow",
     "bosses.ini:15: the species 'minnow' must be of the size boss"},
    {"data/bosses.ini", "time = 40\n", "", "bosses.ini:15: this [boss] lacks 'time'"},
    {"data/goals.ini", "= hits", "= multiplier", "goals.ini:1: 'some' can never be done"},
    {"data/goals.ini", "hits\ncount = 4", "multiplier\ncount = 1",
     "goals.ini:1: 'some' would pay for nothing"},
    {"data/goals.ini", "= hits", "= combo", "goals.ini:1: the missions would pay without end"},
    {"data/goals.ini", "count = 4", "count = 0", "goals.ini:3: count:"},
    {"data/goals.ini", "points = 7", "", "goals.ini:6: 'dash' needs points"},
    {"data/goals.ini", "= missions", "= luck", "goals.ini:8: started_by: 'luck'"},
};

static void save_white(const char *name, int32_t width, int32_t height)
{
    Error error;
    Image image = image_new(width, height);
    memset(image.rgba, 0xFF, 4 * (size_t)width * (size_t)height);
    assert_done(image_save_png(&image, test_save(name, "").text, &error), error);
    image_free(&image);
}

static int make_art_and_keys(void **state)
{
    (void)state;
    save_white("source/fishing/dot.png", 64, 64);
    for (int frame = 0; frame <= NUMERAL_PLUS; frame++) {
        save_white(file_path("source/fishing/dots_%02d.png", frame).text, 4, 4);
    }
    save_white("source/fishing/minnow/swim.png", 60, 30);
    save_white("source/fishing/minnow/hit.png", 60, 30);
    save_white("source/fishing/minnow/death.png", 60, 30);
    save_white("source/fishing.pond/seabed.png", STAGE_WIDTH, STAGE_HEIGHT);
    save_white("source/fishing.wave/wave.png", 8, 8);
    static const char silence[] =
        "RIFF&\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x80\x3E\0\0\2\0\x10\0data\2\0\0\0\0";
    Error error;
    assert_done(file_save(test_scratch("source/fishing.pond/music.wav").text,
                          (Bytes){(const uint8_t *)silence, sizeof silence}, &error),
                error);
    process_expect(0, WORDS(PROGRAM("reefcade-pack"), "keygen", "-o", test_scratch("keys").text));
    return 0;
}

static void change_source(const DataMistake *change)
{
    const FilePath name = file_path("source/fishing/%s", change->name);
    Buffer old = test_read(test_scratch(name.text).text);
    const char *start = buffer_text(&old);
    const char *at = strstr(start, change->right);
    assert_non_null(at);
    Buffer text = {0};
    buffer_print(&text, "%.*s%s%s", (int)(at - start), start, change->wrong,
                 at + strlen(change->right));
    test_save(name.text, buffer_text(&text));
    buffer_free(&text);
    buffer_free(&old);
}

static void add_to_source(const SourceText *source)
{
    const FilePath name = file_path("source/fishing/%s", source->name);
    Buffer text = file_exists(test_scratch(name.text).text)
                      ? test_read(test_scratch(name.text).text)
                      : (Buffer){0};
    buffer_print(&text, "%s", source->text);
    test_save(name.text, buffer_text(&text));
    buffer_free(&text);
}

static const Outcome *build_pack(int status)
{
    return process_expect(
        status, WORDS(PROGRAM("reefcade-pack"), "build", test_scratch("source").text, "--keys",
                      test_scratch("keys").text, "-o", test_scratch("test.pack").text));
}

static const Outcome *pack_with(uint32_t version, const DataMistake *mistake)
{
    file_remove_folder(test_scratch("source/fishing/data").text);
    for (const SourceText *source = SOURCES; source < SOURCES + COUNT_OF(SOURCES); source++) {
        test_save(file_path("source/fishing/%s", source->name).text, source->text);
    }
    for (size_t i = 0; version > 1 && i < COUNT_OF(SECOND_SOURCES); i++) {
        add_to_source(&SECOND_SOURCES[i]);
    }
    for (size_t i = 0; version > 1 && i < COUNT_OF(SECOND_CHANGES); i++) {
        change_source(&SECOND_CHANGES[i]);
    }
    if (mistake) {
        change_source(mistake);
    }
    return build_pack(mistake ? 1 : 0);
}

static Assets *load_built(void)
{
    Error error;
    Assets *assets = pack_load_group(test_scratch("test.pack").text, test_scratch("keys").text,
                                     "fishing", &error);
    assert_done(assets, error);
    return assets;
}

static Assets *load_pond(uint32_t version)
{
    pack_with(version, NULL);
    return load_built();
}

/* The pond with those changes, in order. */
static Assets *load_changed(const DataMistake *changes, size_t count)
{
    pack_with(1, NULL);
    for (size_t i = 0; i < count; i++) {
        change_source(&changes[i]);
    }
    build_pack(0);
    return load_built();
}

static void a_wave_sends_its_ranks_mirrors_and_repeats_on_time(void **state)
{
    (void)state;
    const DataMistake changes[] = {{"data/scenes.ini",
                                    "species = minnow\nformations = hoop\nmarchers = minnow\n",
                                    .wrong = ""},
                                   {"data/waves.ini", "= 19",
                                    .wrong = "= 2\ncount = 3\ngap = 0.5\nabreast = 2\napart = "
                                             "100\nmirror = all\ntimes = 2\nevery = 4"}};
    Assets *assets = load_changed(changes, COUNT_OF(changes));
    GameSim sim = game_sim_open(&fishing_game, &(GameSetup){.assets = assets, .seat_count = 1});
    give_shots(&sim, 0, 9);
    const FishList *list = &sea_of(&sim)->fish;
    game_sim_run(&sim, 2 * TICKS_PER_SECOND);
    assert_int_equal(list->count, 0);
    game_sim_run(&sim, 1);
    assert_int_equal(list->count, 8);
    /* The path runs to the right at a height of 600. */
    const float heights[] = {550, 650, 550, 650, 530, 430, 530, 430};
    for (uint32_t i = 0; i < list->count; i++) {
        const Fish *fish = &list->items[i];
        assert_false(fish_may_show(list->rules, fish));
        assert_near(fish->pose.at.y, heights[i], 0.01);
        assert_near(fish->heading.x, i / 2 % 2 ? -1 : 1, 0.001);
    }
    game_sim_run(&sim, 20);
    assert_true(fish_may_show(list->rules, list->items));
    game_sim_run(&sim, 200);
    assert_int_equal(list->count, 24);
    game_sim_run(&sim, 5 * TICKS_PER_SECOND);
    assert_int_equal(list->count, 48);
    /* The scene comes round again, with no formation, and so does its wave. */
    game_sim_run(&sim, 21 * TICKS_PER_SECOND);
    assert_int_equal(list->last_serial, 96);
    game_sim_close(&sim);
    assets_free(assets);
}

static void one_sprite_will_do_whichever_way_it_faces_and_at_any_scale(void **state)
{
    (void)state;
    /* A block in one corner of a tall picture, so that every turn and flip of it differs. */
    Error error;
    Image image = image_new(100, 200);
    for (size_t y = 0; y < 40; y++) {
        memset(image.rgba + y * 400, 0xFF, 160);
    }
    assert_done(image_save_png(&image, test_save("source/fishing/corner.png", "").text, &error),
                error);
    image_free(&image);
    const struct {
        const char *keys;
        Vec2 block;
    } cases[] = {{"= corner\nscale = 2", {-60, -160}},
                 {"= corner\nfacing = left", {30, -80}},
                 {"= corner\nfacing = up", {80, -30}},
                 {"= corner\nfacing = down\nscale = 0.5", {-40, 15}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Assets *assets =
            load_changed(&(DataMistake){"data/species.ini", "= minnow", .wrong = cases[i].keys}, 1);
        GameSim sim = game_sim_open(&fishing_game, &(GameSetup){.assets = assets, .seat_count = 1});
        const Fish *fish = add_still_fish(&sim, "minnow", 0, 0);
        const FishArt *art = fish_art(rules_of(&sim), fish);
        assert_ptr_equal(art->death, art->swim);
        const Vec2 hit = vec2_scale(art->hitbox.circles[0].at, fish->scale);
        assert_near(vec2_length(vec2_subtract(hit, cases[i].block)), 0, 6);
        const Placement placed = fish_art_placement(art, fish->pose, fish->scale);
        const Vec2 drawn = pose_place((Pose){placed.at, placed.angle},
                                      (Vec2){-30 * placed.scale.x, -80 * placed.scale.y});
        assert_near(vec2_length(vec2_subtract(drawn, cases[i].block)), 0, 0.1);
        game_sim_close(&sim);
        assets_free(assets);
    }
}

static void an_outline_stands_along_its_path(void **state)
{
    (void)state;
    Assets *assets = load_changed(
        &(DataMistake){"data/scenes.ini", "= ring", .wrong = "= outline\npath = line"}, 1);
    GameSim sim = game_sim_open(&fishing_game, &(GameSetup){.assets = assets, .seat_count = 1});
    const Formation *formation = rules_of(&sim)->formations;
    const FormationRun half_way = {formation, .age = formation->time / 2};
    for (uint32_t place = 0; place < formation->count; place++) {
        const Vec2 at = formation_run_pose(&half_way, place).at;
        assert_near(at.x, STAGE_CENTRE.x - 99 + 198.0 * place / 8, 0.5);
        assert_near(at.y, STAGE_CENTRE.y, 0.5);
    }
    game_sim_close(&sim);
    assets_free(assets);
}

static void a_new_boss_weapon_mission_and_round_need_only_data(void **state)
{
    (void)state;
    Assets *assets = load_pond(2);
    const FishingEventKind kinds[] = {FISHING_EVENT_DEFEAT, FISHING_EVENT_RICOCHET,
                                      FISHING_EVENT_MISSION, FISHING_EVENT_BONUS_END};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        GameSim sim = game_sim_open(&fishing_game, &(GameSetup){.assets = assets, .seat_count = 1});
        game_sim_seat_bots(&sim, 1);
        assert_true(count_events_for(&sim, kinds[i], 120 * TICKS_PER_SECOND) > 0);
        game_sim_close(&sim);
    }
    assets_free(assets);
}

/* Its path lies wholly on the stage, so its fish have to come and go in a straight line. */
static void a_new_species_needs_only_data(void **state)
{
    (void)state;
    Assets *assets = load_pond(1);
    GameSim sim = game_sim_open(&fishing_game, &(GameSetup){.assets = assets, .seat_count = 1});
    assert_int_equal(fishing_game.shots_per_credit(sim.game), 77);
    game_sim_seat_bots(&sim, 1);
    const FishList *fish_list = &sea_of(&sim)->fish;
    for (int tick = 0; tick < 50 * TICKS_PER_SECOND; tick++) {
        uint32_t last_serial = fish_list->last_serial;
        game_sim_run(&sim, 1);
        for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count;
             fish++) {
            assert_true(fish->serial <= last_serial || !stage_holds(fish->pose.at, 60));
        }
    }
    assert_int_equal(sea_of(&sim)->cycle.changes, 2);
    assert_true(sim.totals[0].won > 0);
    assert_int_equal(sim.totals[0].won % 13, 0);
    game_sim_close(&sim);
    assets_free(assets);
}

static void each_mistake_fails_the_build_by_name(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        assert_contains(pack_with(1, &MISTAKES[i])->err, MISTAKES[i].message);
    }
    for (size_t i = 0; i < COUNT_OF(SECOND_MISTAKES); i++) {
        assert_contains(pack_with(2, &SECOND_MISTAKES[i])->err, SECOND_MISTAKES[i].message);
    }
}

static void a_scene_can_list_as_many_species_as_there_may_be(void **state)
{
    (void)state;
    Buffer list = {0};
    buffer_print(&list, "species =");
    for (int i = 0; i < SPECIES_LIMIT; i++) {
        buffer_print(&list, " minnow");
    }
    buffer_print(&list, "\nlight = none");
    /* The list is taken, and so the mistake on the next line is reached. */
    DataMistake mistake = {"data/scenes.ini", "species = minnow", buffer_text(&list), NULL};
    assert_contains(pack_with(1, &mistake)->err, "scenes.ini:11: light:");
    buffer_truncate(&list, strcspn(buffer_text(&list), "\n"));
    buffer_print(&list, " minnow");
    mistake.wrong = buffer_text(&list);
    assert_contains(pack_with(1, &mistake)->err, "scenes.ini:10: species: there can be at most 64");
    buffer_free(&list);
}

static void expect_refusal(const GameSetup *setup, const char *message)
{
    Error error;
    assert_null(fishing_game.create(setup, &error));
    assert_contains(error.text, message);
}

static void a_setup_that_cannot_be_is_refused(void **state)
{
    (void)state;
    Assets *assets = load_pond(1);
    expect_refusal(&(GameSetup){.assets = assets, .seat_count = 5}, "no layout for 5 seats");
    expect_refusal(&(GameSetup){.assets = assets, .seat_count = 6, .load = 101}, "at most 100");
    expect_refusal(&(GameSetup){.assets = assets, .seat_count = 6, .load = 1}, "large species");
    assets_free(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_species_needs_only_data),
        cmocka_unit_test(a_wave_sends_its_ranks_mirrors_and_repeats_on_time),
        cmocka_unit_test(one_sprite_will_do_whichever_way_it_faces_and_at_any_scale),
        cmocka_unit_test(an_outline_stands_along_its_path),
        cmocka_unit_test(a_new_boss_weapon_mission_and_round_need_only_data),
        cmocka_unit_test(each_mistake_fails_the_build_by_name),
        cmocka_unit_test(a_scene_can_list_as_many_species_as_there_may_be),
        cmocka_unit_test(a_setup_that_cannot_be_is_refused),
    };
    return cmocka_run_group_tests(tests, make_art_and_keys, NULL);
}
