/* The example project, as the build assembles it and reefcade-pack packs it. */
#include "app/theme/player_words.h"
#include "assets_packer/format/pack_file.h"
#include "tests/app/games/fishing_simulation.h"
#include "tests/support/process.h"

static FilePath pack;
static FilePath keys;
static bool has_warned;

static int pack_the_pond(void **state)
{
    const FilePath project = file_shipped("examples/koi-pond");
    pack = test_scratch("koi-pond.pack");
    keys = file_shipped(DEMO_KEYS);
    const Outcome *built = process_expect(0, WORDS(PROGRAM("reefcade-pack"), "build", project.text,
                                                   "--keys", keys.text, "-o", pack.text));
    /* A clean build says one line, which gives the pack's size. */
    has_warned = strchr(built->err, '\n') != strrchr(built->err, '\n');
    if (has_warned) {
        print_message("%s", built->err);
    }
    game_sim_use_pack(pack.text, keys.text);
    return load_fishing(state);
}

static void it_builds_with_no_warning(void **state)
{
    (void)state;
    assert_false(has_warned);
}

static void bots_play_both_scenes_with_every_wave_and_boss(void **state)
{
    GameSim sim = open_fishing(state, 6, 1, 0);
    game_sim_seat_bots(&sim, 6);
    game_sim_load_groups(&sim);
    const FishingRules *rules = rules_of(&sim);
    const Sea *sea = sea_of(&sim);
    assert_int_equal(rules->scene_count, 2);
    assert_true(rules->fish_wave_count > 0);

    bool wave_seen[FISH_WAVE_LIMIT] = {0};
    bool boss_seen[2] = {0};
    for (uint32_t seconds = 0; sea->cycle.changes < 2; seconds++) {
        assert_true(seconds < 600);
        for (const Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
            if (fish->wave && fish_is_in_play(fish)) {
                wave_seen[fish->wave - rules->fish_waves] = true;
            }
            boss_seen[sea->cycle.changes] |= fish->role == ROLE_BOSS;
        }
        game_sim_run(&sim, TICKS_PER_SECOND);
    }
    for (uint32_t i = 0; i < rules->fish_wave_count; i++) {
        if (!wave_seen[i]) {
            fail_test("the wave '%s' never came", rules->fish_waves[i].name);
        }
    }
    assert_true(boss_seen[0] && boss_seen[1]);
    assert_true(sim.totals[0].won > 0);
    game_sim_close(&sim);
}

static Assets *group_of(const char *path, const char *name)
{
    Error error;
    Assets *group = pack_load_group(path, keys.text, name, &error);
    assert_done(group, error);
    return group;
}

static void no_creature_of_the_sea_is_left(void **state)
{
    const GameSetup *setup = *state;
    Assets *demo = group_of(file_shipped(DEMO_PACK).text, "fishing");
    size_t creatures = 0;
    for (size_t i = 0; i < assets_count(demo); i++) {
        const char *name = assets_at(demo, i)->name;
        if (strncmp(name, "fish/", strlen("fish/")) == 0) {
            assert_null(assets_sprite(setup->assets, name));
            creatures++;
        }
    }
    assert_true(creatures > 0);
    assets_free(demo);
}

static void every_creature_has_a_chinese_name(void **state)
{
    const GameSetup *setup = *state;
    Assets *cabinet = group_of(pack.text, "cabinet");
    WordLayer layer = {0};
    Error error;
    assert_done(player_words_read(&layer, cabinet, setup->words, NULL, &error), error);
    GameSim sim = open_fishing(state, 6, 1, 0);
    const FishingRules *rules = rules_of(&sim);
    for (uint32_t i = 0; i < rules->species_count; i++) {
        const Phrase key = words_key("fishing.species.%s", rules->species[i].name);
        if (!word_layer_find(&layer, LANGUAGE_CHINESE, key.text)) {
            fail_test("words.ini lacks the Chinese of %s", key.text);
        }
    }
    game_sim_close(&sim);
    word_layer_free(&layer);
    assets_free(cabinet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_builds_with_no_warning),
        cmocka_unit_test(bots_play_both_scenes_with_every_wave_and_boss),
        cmocka_unit_test(no_creature_of_the_sea_is_left),
        cmocka_unit_test(every_creature_has_a_chinese_name),
    };
    return cmocka_run_group_tests(tests, pack_the_pond, game_sim_unload);
}
