#include "app/preview/rehearsal.h"

#include "app/games/fishing/draw.h"
#include "app/games/fishing/state.h"

enum {
    SPECIES_REST_TICKS = 2 * TICKS_PER_SECOND,
    HEAD_START_TICKS = 8 * TICKS_PER_SECOND,
    LEAST_ALONE = 3
};

static void send_species(Sea *sea, uint32_t species, bool is_alone, uint32_t age)
{
    const Species *kind = &sea->rules->species[species];
    /* One by itself may be out of sight for most of its path. */
    const bool wants_more = is_alone && kind->size != SIZE_BOSS && kind->keep < LEAST_ALONE;
    const uint32_t keep = wants_more ? LEAST_ALONE : kind->keep;
    if (age == 0 && is_alone) {
        sea->fish.count = 0;
    }
    /* The first have swum a while already, so that a change shows at once. */
    for (uint32_t tick = 0; age == 0 && (float)tick * kind->pace < HEAD_START_TICKS; tick++) {
        if (tick % SPECIES_REST_TICKS == 0 && tick / SPECIES_REST_TICKS * kind->group < keep) {
            spawner_send(&sea->spawner, &sea->fish, species, false);
        }
        sea_swim(sea);
    }
    uint32_t swimming = 0;
    for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        fish->gone |= is_alone && (fish->species != species || fish->on_disc || fish->cargo);
        swimming += fish->species == species;
    }
    if (age % SPECIES_REST_TICKS == 0 && swimming < keep) {
        spawner_send(&sea->spawner, &sea->fish, species, false);
    }
}

/* Its marchers are those of the first scene that it opens, or else of any that has some. */
static void send_formation(Sea *sea, uint32_t formation)
{
    const FishingRules *rules = sea->rules;
    FishingScene opening = {.formations = {{formation}, 1}, .marchers = {{0}, 1}};
    bool is_its_own = false;
    for (const FishingScene *scene = rules->scenes;
         !is_its_own && scene < rules->scenes + rules->scene_count; scene++) {
        for (uint32_t i = 0; i < scene->formations.count; i++) {
            opening.marchers = scene->marchers;
            is_its_own |= scene->formations.items[i] == formation;
        }
    }
    const FormationRun *run = &sea->formation_run;
    const uint32_t time = rules->formations[formation].time;
    if (!run->formation || run->age > time - time / 6) {
        sea->fish.count = 0;
        sea->formation_run = spawner_open_scene(&sea->spawner, &sea->fish, &opening);
        /* It starts where it has come into sight. */
        sea->formation_run.age = time / 4;
    }
    for (uint32_t i = 0; i < sea->fish.count; i++) {
        sea->fish.items[i].gone |= sea->fish.items[i].motion != MOTION_FORMATION;
    }
}

/* The boss's health is held within the phase, so the bots never get it further. */
static void hold_boss(FishingWorld *world, const Boss *boss, uint32_t phase)
{
    Fight *fight = &world->fight;
    Fish *fish = fish_list_get(&world->sea.fish, fight->serial);
    if (fight->stage == FIGHT_NONE) {
        world->sea.called_boss = boss;
    } else if (fish && phase < boss->phases.count) {
        const uint32_t whole =
            fish_hit_points_for(world->rules, fish, fight->players, boss->company_percent);
        const uint32_t percent = world->rules->phases[boss->phases.items[phase]].health;
        fish->hit_points = whole * percent >= 100 ? whole * percent / 100 : 1;
    }
}

void rehearsal_direct(const Rehearsal *rehearsal, LiveGame *live)
{
    if (rehearsal->kind == REHEARSE_NOTHING) {
        return;
    }
    FishingWorld *world = &((Fishing *)live->game)->world;
    const FishingRules *rules = world->rules;
    live->is_held = true;
    if (rehearsal->kind == REHEARSE_SCENE) {
        world->sea.cycle.age %= scene_cycle_scene(&world->sea.cycle, rules, 0)->time;
        return;
    }
    const NamedItems lists[] = {
        [REHEARSE_SPECIES] = NAMED_ITEMS("", rules->species, rules->species_count),
        [REHEARSE_SPECIES_ALONE] = NAMED_ITEMS("", rules->species, rules->species_count),
        [REHEARSE_FORMATION] = NAMED_ITEMS("", rules->formations, rules->formation_count),
        [REHEARSE_BOSS] = NAMED_ITEMS("", rules->bosses, rules->boss_count),
        [REHEARSE_ROUND] = NAMED_ITEMS("", rules->rounds, rules->round_count)};
    /* A scene whose time is up sends no wave and no boss, and goes on while the next is missing. */
    world->sea.cycle.age = scene_cycle_scene(&world->sea.cycle, rules, 0)->time;
    for (size_t i = 0; i < BONUS_ROUND_LIMIT; i++) {
        world->bonus.progress[i] = 0;
    }
    /* An idle table would play itself, under the title. */
    if (rehearsal_is_bare(rehearsal)) {
        world->idle_ticks = 0;
    }
    uint32_t index = 0;
    if (!index_read(lists[rehearsal->kind], rehearsal->name, &index, NULL)) {
        return;
    }
    if (rehearsal->kind == REHEARSE_SPECIES || rehearsal->kind == REHEARSE_SPECIES_ALONE) {
        send_species(&world->sea, index, rehearsal->kind == REHEARSE_SPECIES_ALONE, live->age);
    } else if (rehearsal->kind == REHEARSE_FORMATION) {
        send_formation(&world->sea, index);
    } else if (rehearsal->kind == REHEARSE_BOSS) {
        hold_boss(world, &rules->bosses[index], rehearsal->phase);
    } else if (world->bonus.stage == BONUS_NONE) {
        world->bonus.progress[index] = BONUS_READY;
        world->bonus.rest = 0;
    }
}

bool rehearsal_is_bare(const Rehearsal *rehearsal)
{
    return rehearsal->kind == REHEARSE_SPECIES_ALONE || rehearsal->kind == REHEARSE_FORMATION;
}

void rehearsal_draw(const Rehearsal *rehearsal, const LiveGame *live, DrawList *out)
{
    if (!rehearsal_is_bare(rehearsal)) {
        live->setup.type->draw(live->game, out);
        return;
    }
    const Fishing *game = live->game;
    scenery_draw_ground(&game->presentation.scenery, &game->world, out);
    scenery_draw_light(&game->world, out);
    draw_fish(&game->world, &game->presentation, out);
    draw_panels(&game->world, &game->presentation, out);
}
