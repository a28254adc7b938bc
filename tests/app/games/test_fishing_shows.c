/* Plays each boss, weapon and round at a full table, and looks at the pixels. With
 * `test_fishing_shows FOLDER [zh]` it also saves a strip of frames of each there. */
#include <stdio.h>

#include "common/gfx/raster/raster.h"
#include "tests/app/games/fishing_simulation.h"

/* WCAG's rule. A flash is a rise and a fall of a tenth of white's luminance. More than three in a
 * second may cover no more than a quarter of any window of a third by a third of the screen. */
enum {
    CELL = 40,
    COLUMNS = STAGE_WIDTH / CELL,
    ROWS = STAGE_HEIGHT / CELL,
    WINDOW_COLUMNS = COLUMNS / 3,
    WINDOW_ROWS = ROWS / 3,
    AREA_LIMIT = WINDOW_COLUMNS * WINDOW_ROWS / 4,
    TURN_LIMIT = 6,
    TICKS_A_LOOK = 3,
    LOOKS_A_SECOND = TICKS_PER_SECOND / TICKS_A_LOOK,
    LIST_CAPACITY = 8192,
};

typedef struct Cell {
    float extreme;  /* of its luminance, since it last turned */
    float way;      /* 1 while it rises, and -1 while it falls */
    uint32_t turns; /* a bit for each of the last looks */
} Cell;

typedef struct Viewer {
    GameSim sim;
    Raster *raster;
    uint32_t *pixels;
    Cell cells[ROWS][COLUMNS];
    uint32_t worst_area; /* in cells */
    uint32_t ticks;
    const char *name;
} Viewer;

static const char *folder;
static Language language;
static float linear[256]; /* the light of each value of a channel */

static float luminance_of(const uint32_t *pixels, int column, int row)
{
    float sum = 0;
    for (int i = 0; i < 16; i++) {
        const uint32_t pixel =
            pixels[(row * CELL + 5 + i / 4 * 10) * STAGE_WIDTH + column * CELL + 5 + i % 4 * 10];
        sum += 0.2126F * linear[pixel >> 16 & 255] + 0.7152F * linear[pixel >> 8 & 255] +
               0.0722F * linear[pixel & 255];
    }
    return sum / 16;
}

static void follow(Cell *cell, float luminance)
{
    const float moved = (luminance - cell->extreme) * cell->way;
    const bool turns = moved <= -0.1F;
    cell->turns = (cell->turns << 1 | turns) & ((1U << LOOKS_A_SECOND) - 1);
    cell->way *= turns ? -1 : 1;
    cell->extreme = turns || moved > 0 ? luminance : cell->extreme;
}

static void measure(Viewer *viewer)
{
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        Cell *cell = &viewer->cells[i / COLUMNS][i % COLUMNS];
        cell->way = cell->way == 0 ? 1 : cell->way;
        follow(cell, luminance_of(viewer->pixels, i % COLUMNS, i / COLUMNS));
    }
    for (int top = 0; top + WINDOW_ROWS <= ROWS; top += 2) {
        for (int left = 0; left + WINDOW_COLUMNS <= COLUMNS; left += 2) {
            uint32_t area = 0;
            for (int i = 0; i < WINDOW_ROWS * WINDOW_COLUMNS; i++) {
                area +=
                    __builtin_popcount(
                        viewer->cells[top + i / WINDOW_COLUMNS][left + i % WINDOW_COLUMNS].turns) >
                    TURN_LIMIT;
            }
            viewer->worst_area = area > viewer->worst_area ? area : viewer->worst_area;
        }
    }
}

/* As a PPM, since packing so many PNGs would take a minute. */
static void save(const Viewer *viewer)
{
    char path[512];
    snprintf(path, sizeof path, "%s/%s-%04u.ppm", folder, viewer->name, viewer->ticks);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fprintf(file, "P6 %d %d 255\n", STAGE_WIDTH, STAGE_HEIGHT);
    for (size_t i = 0; i < (size_t)3 * STAGE_WIDTH * STAGE_HEIGHT; i++) {
        putc_unlocked((uint8_t)(viewer->pixels[i / 3] >> (16 - i % 3 * 8)), file);
    }
    assert_int_equal(fclose(file), 0);
}

static void watch(Viewer *viewer, uint32_t ticks)
{
    for (uint32_t look = 0; look < ticks / TICKS_A_LOOK; look++) {
        game_sim_run(&viewer->sim, TICKS_A_LOOK);
        viewer->ticks += TICKS_A_LOOK;
        DrawList *list = draw_list_new(LIST_CAPACITY);
        fishing_game.draw(viewer->sim.game, list);
        assert_int_equal(draw_list_dropped(list), 0);
        raster_draw(viewer->raster, list,
                    &(Canvas){viewer->pixels, STAGE_WIDTH, STAGE_HEIGHT, STAGE_WIDTH});
        draw_list_free(list);
        measure(viewer);
    }
    if (folder) {
        save(viewer);
    }
}

/* Bots have been playing for long enough to be past their lesson. */
static Viewer *open_viewer(void **state, uint8_t seats)
{
    Viewer *viewer = memory_new(1, sizeof *viewer);
    ((Translations *)((GameSetup *)*state)->words)->language = language;
    viewer->sim = open_fishing(state, seats, 1, 0);
    viewer->sim.real_groups = true;
    viewer->sim.input.points_per_ticket = POINTS_PER_TICKET;
    viewer->raster = raster_new(&(RasterOptions){.kernel = RASTER_FASTEST, .threads = 1});
    viewer->pixels = memory_new((size_t)STAGE_WIDTH * STAGE_HEIGHT, sizeof *viewer->pixels);
    game_sim_load_groups(&viewer->sim);
    game_sim_seat_bots(&viewer->sim, seats);
    game_sim_run(&viewer->sim, LESSON_TICKS);
    return viewer;
}

static uint32_t close_viewer(Viewer *viewer)
{
    const uint32_t area = viewer->worst_area;
    printf("%s: %u of %d cells flash\n", viewer->name, area, AREA_LIMIT);
    game_sim_close(&viewer->sim);
    raster_free(viewer->raster);
    free(viewer->pixels);
    free(viewer);
    return area;
}

static void run_until(Viewer *viewer, bool (*has_come)(const FishingWorld *world))
{
    for (uint32_t tick = 0; !has_come(world_of(&viewer->sim)); tick++) {
        assert_true(tick < 2 * 60 * TICKS_PER_SECOND);
        game_sim_run(&viewer->sim, 1);
    }
}

static bool is_attacking(const FishingWorld *world)
{
    return world->fight.attacks.shield || world->players[0].threat.serial ||
           world->players[3].threat.serial;
}

static bool is_beaten(const FishingWorld *world)
{
    return world->fight.stage == FIGHT_WON;
}

static void no_boss_flashes(void **state)
{
    for (uint32_t i = 0; i < 4; i++) {
        Viewer *viewer = open_viewer(state, 6);
        const Boss *boss = &rules_of(&viewer->sim)->bosses[i];
        viewer->name = boss->name;
        sea_of(&viewer->sim)->called_boss = boss;
        watch(viewer, boss->entrance_time / 2);
        watch(viewer, boss->entrance_time / 2 + 21);
        run_until(viewer, is_attacking);
        watch(viewer, 51);
        /* The bots would answer it. */
        FishingPlayer *players = world_of(&viewer->sim)->players;
        players[0].inked = players[3].stunned = 2 * TICKS_PER_SECOND;
        watch(viewer, 15);
        run_until(viewer, is_beaten);
        watch(viewer, 21);
        watch(viewer, 120);
        assert_in_range(close_viewer(viewer), 0, AREA_LIMIT);
    }
}

static void no_weapon_flashes_in_the_hands_of_a_whole_side(void **state)
{
    for (uint32_t i = 0; i < WEAPON_KIND_COUNT; i++) {
        Viewer *viewer = open_viewer(state, 6);
        const Weapon *weapon = &rules_of(&viewer->sim)->weapons[i];
        viewer->name = weapon->name;
        for (uint8_t seat = 0; seat < 4; seat++) {
            world_of(&viewer->sim)->players[seat].weapon = (HeldWeapon){0};
            weapon_give(&world_of(&viewer->sim)->players[seat].weapon, weapon);
        }
        watch(viewer, 21);
        for (int part = 0; part < 3; part++) {
            watch(viewer, 39);
        }
        assert_in_range(close_viewer(viewer), 0, AREA_LIMIT);
    }
}

static bool has_result(const FishingWorld *world)
{
    return world->bonus.stage == BONUS_RESULT;
}

static void no_round_flashes(void **state)
{
    for (uint32_t i = 0; i < BONUS_KIND_COUNT; i++) {
        Viewer *viewer = open_viewer(state, 10);
        viewer->name = rules_of(&viewer->sim)->rounds[i].name;
        world_of(&viewer->sim)->bonus.progress[i] = BONUS_READY;
        watch(viewer, 60);
        game_sim_run(&viewer->sim, BONUS_CALL_TICKS + 2 * TICKS_PER_SECOND);
        watch(viewer, 75);
        game_sim_run(&viewer->sim, 3 * TICKS_PER_SECOND);
        watch(viewer, 3);
        run_until(viewer, has_result);
        watch(viewer, 75);
        assert_in_range(close_viewer(viewer), 0, AREA_LIMIT);
    }
}

static void a_bomb_that_flashed_five_times_a_second_would_be_seen(void **state)
{
    Viewer *viewer = open_viewer(state, 1);
    viewer->name = "strobe";
    for (int flash = 0; flash < 5; flash++) {
        ((Fishing *)viewer->sim.game)->presentation.flash = FLASH_TICKS;
        watch(viewer, TICKS_PER_SECOND / 5);
    }
    assert_true(close_viewer(viewer) > AREA_LIMIT);
}

int main(int argc, char **argv)
{
    folder = argc > 1 ? argv[1] : NULL;
    language = argc > 2 ? LANGUAGE_CHINESE : LANGUAGE_ENGLISH;
    for (int value = 0; value < 256; value++) {
        linear[value] = powf((float)value / 255, 2.2F);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_boss_flashes),
        cmocka_unit_test(no_weapon_flashes_in_the_hands_of_a_whole_side),
        cmocka_unit_test(no_round_flashes),
        cmocka_unit_test(a_bomb_that_flashed_five_times_a_second_would_be_seen),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
