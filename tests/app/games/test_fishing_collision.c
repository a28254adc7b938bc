/* The circles of each creature, the grid, and the sweep of a bullet. */
#include "tests/app/games/fishing_simulation.h"

static bool outline_holds(const Hitbox *hitbox, Vec2 point)
{
    for (const Circle *circle = hitbox->circles; circle < hitbox->circles + hitbox->count;
         circle++) {
        const Vec2 apart = vec2_subtract(point, circle->at);
        if (vec2_dot(apart, apart) <= circle->radius * circle->radius) {
            return true;
        }
    }
    return false;
}

static bool is_opaque(const Frame *frame, Vec2 point)
{
    const int32_t x = (int32_t)floorf(point.x - frame->corner.x);
    const int32_t y = (int32_t)floorf(point.y - frame->corner.y);
    return x >= 0 && x < frame->width && y >= 0 && y < frame->height &&
           frame_row(frame, y)[x] >> 24 >= 128;
}

/* Pixel by pixel, over all the frames in which it swims. False if the circles fit too badly. */
static bool measure_fit(const char *name, const Sprite *sprite, const Hitbox *hitbox)
{
    const int reach = (int)fmaxf(sprite_reach(sprite), hitbox->radius) + 1;
    double opaque = 0;
    double circled = 0;
    double both = 0;
    for (int y = -reach; y < reach; y++) {
        for (int x = -reach; x < reach; x++) {
            const Vec2 point = {(float)x + 0.5F, (float)y + 0.5F};
            const bool inside = outline_holds(hitbox, point);
            for (uint32_t frame = 0; frame < sprite->frame_count; frame++) {
                const bool solid = is_opaque(&sprite->frames[frame], point);
                opaque += solid;
                circled += inside;
                both += solid && inside;
            }
        }
    }
    print_message("%-14s %2u circles cover %.1f%%, with %.1f%% outside\n", name, hitbox->count,
                  100 * both / opaque, 100 - 100 * both / circled);
    return both >= 0.85 * opaque && both >= 0.75 * circled;
}

static void every_creatures_circles_follow_its_outline(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    const FishingRules *rules = world_of(&sim)->rules;
    bool all_fit = measure_fit("disc", rules->disc.picture, &rules->disc.hitbox);
    for (const Species *kind = rules->species; kind < rules->species + rules->species_count;
         kind++) {
        for (const FishArt *art = kind->art.items; art < kind->art.items + kind->art.count; art++) {
            all_fit &= measure_fit(kind->name, art->swim, &art->hitbox);
            assert_true(art->swim->frame_count > 1 && art->hit->frame_count > 1 &&
                        art->death->frame_count > 1);
        }
    }
    assert_true(all_fit);
    game_sim_close(&sim);
}

static Vec2 anywhere(Random *random, float margin)
{
    const float x = random_between(random, -margin, STAGE_WIDTH + margin);
    return (Vec2){x, random_between(random, -margin, STAGE_HEIGHT + margin)};
}

/* By how much the probe misses the fish, in the stage's own frame and with no cleverness. */
static float clearance(const FishingRules *rules, const Fish *fish, const Probe *probe)
{
    float scale = 1;
    const Hitbox *hitbox = fish_hitbox(rules, fish, &scale);
    const Vec2 from = probe->flying ? vec2_add(probe->from, fish->velocity) : probe->from;
    const Vec2 along = vec2_subtract(probe->to, from);
    float least = INFINITY;
    for (uint32_t i = 0; stage_holds(fish->pose.at, hitbox->radius * scale) && i < hitbox->count;
         i++) {
        const Vec2 centre = pose_place(fish->pose, vec2_scale(hitbox->circles[i].at, scale));
        const float share = clamp(
            vec2_dot(vec2_subtract(centre, from), along) / (vec2_dot(along, along) + 1e-9F), 0, 1);
        const float distance = vec2_length(vec2_subtract(centre, vec2_mix(from, probe->to, share)));
        least = fminf(least, distance - hitbox->circles[i].radius * scale - probe->radius);
    }
    return least;
}

static uint32_t compare_with_brute_force(Sea *sea, const Probe *probe)
{
    const uint32_t count = grid_find(&sea->grid, probe);
    float first = NO_TOUCH;
    for (uint32_t index = 0; index < sea->fish.count; index++) {
        const Fish *fish = &sea->fish.items[index];
        uint32_t times = 0;
        for (uint32_t i = 0; i < count; i++) {
            times += sea->grid.found[i] == index;
        }
        const float clear = clearance(sea->rules, fish, probe);
        assert_true(times == (clear < 0) || (times < 2 && fabsf(clear) < 0.05F));
        first = times ? fminf(first, fish_meets(sea->rules, fish, probe)) : first;
    }
    assert_near(grid_first_touch(&sea->grid, probe), first, 0);
    return count;
}

static void the_grid_finds_just_what_brute_force_does(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    Sea *sea = sea_of(&sim);
    Random random = random_seeded(4, 0);
    uint32_t touches = 0;
    for (int round = 0; round < 12; round++) {
        empty_the_sea(&sim);
        for (int i = 0; i < 10 * (round + 1); i++) {
            const uint32_t species = random_below(&random, sea->rules->species_count);
            Fish *fish = add_still_species(&sim, species, i % 9 == 0, anywhere(&random, 300));
            fish_put(fish, (Pose){fish->pose.at, random_between(&random, -PI, PI)});
            fish->velocity = vec2_scale(fish->heading, random_between(&random, 0, 12));
            fish_grow_to(sea->rules, fish, random_between(&random, 1, 2));
        }
        grid_fill(&sea->grid);
        for (int i = 0; i < 200; i++) {
            const Vec2 from = anywhere(&random, 50);
            /* A net stands still, a laser is long, and a bullet moves a little. */
            float length = i % 10 == 0 ? 1 : 0.03F;
            if (i % 3 == 0) {
                length = 0;
            }
            const Vec2 to = vec2_mix(from, anywhere(&random, 400), length);
            touches += compare_with_brute_force(
                sea, &(Probe){from, to, random_between(&random, 1, 150), i % 2});
        }
    }
    assert_true(touches > 2000);
    game_sim_close(&sim);
}

static void no_speed_takes_a_bullet_through_a_fish(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    Sea *sea = sea_of(&sim);
    empty_the_sea(&sim);
    add_still_fish(&sim, "anthias", 960, 100);
    grid_fill(&sea->grid);
    for (int step = 5; step < 900; step += 7) {
        /* One way straight at it, and the other off the far edge first. */
        for (int start = 0; start < 2; start++) {
            Bullet bullet = {
                .at = {960, start ? 50 : 1000}, .step = {0, (float)-step}, .ticks_left = 999};
            BulletMove move;
            do {
                move = bullet_fly(&bullet, sea);
                assert_true(bullet.at.y < 1001);
            } while (!move.touched);
            assert_near(move.touch.y, start ? 78 : 122, 12);
        }
    }
    game_sim_close(&sim);
}

static void a_bullet_bounces_off_every_edge_and_keeps_its_speed(void **state)
{
    GameSim sim = open_fishing(state, 1, 1, 0);
    empty_the_sea(&sim);
    grid_fill(&sea_of(&sim)->grid);
    Bullet bullet = {.at = {960, 900}, .step = {13, -9}, .ticks_left = 600};
    unsigned headings = 0;
    while (bullet.ticks_left > 0) {
        bullet_fly(&bullet, sea_of(&sim));
        assert_true(stage_holds(bullet.at, 0.01F));
        assert_true(fabsf(bullet.step.x) == 13 && fabsf(bullet.step.y) == 9);
        headings |= 1U << (2 * (bullet.step.x > 0) + (bullet.step.y > 0));
    }
    assert_int_equal(headings, 0xF);
    game_sim_close(&sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creatures_circles_follow_its_outline),
        cmocka_unit_test(the_grid_finds_just_what_brute_force_does),
        cmocka_unit_test(no_speed_takes_a_bullet_through_a_fish),
        cmocka_unit_test(a_bullet_bounces_off_every_edge_and_keeps_its_speed),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
