#include "app/games/fishing/scenery.h"

#include "app/games/shared/sound.h"

enum { FOAM_LEAD = 100 }; /* from the seam to the white of the crest */

Backdrop backdrop_of(const Assets *group)
{
    if (!group) {
        return (Backdrop){0};
    }
    const Sprite *seabed = assets_sprite(group, "seabed");
    /* The wave cuts the seabed at a column of the stage, so no other size will do. */
    const bool fits =
        seabed && seabed->frames->width == STAGE_WIDTH && seabed->frames->height == STAGE_HEIGHT;
    return (Backdrop){fits ? seabed : NULL, assets_sprite(group, "wave"),
                      assets_sound(group, "music")};
}

bool scenery_check(const FishingRules *rules, GroupOpener open, void *context, Error *error)
{
    for (const FishingScene *scene = rules->scenes; scene < rules->scenes + rules->scene_count;
         scene++) {
        const Backdrop backdrop = backdrop_of(open(context, scene->group));
        if (!backdrop.seabed || !backdrop.music) {
            return error_set(error, SCENES_FILE ":%u: the group '%s' has no %s", scene->line,
                             scene->group,
                             backdrop.seabed ? "sound 'music'" : "sprite 'seabed' of 1920x1080");
        }
    }
    return backdrop_of(open(context, rules->wave.group)).wave ||
           error_set(error, SCENES_FILE ":%u: the group '%s' has no sprite 'wave'",
                     rules->wave.line, rules->wave.group);
}

/* From the moment that the wave sets out, all but the ground is the next scene's. */
static uint32_t scenes_ahead(const FishingWorld *world)
{
    return world->sea.cycle.wave > 0;
}

void scenery_start(Scenery *scenery, const FishingWorld *world, Particles *below)
{
    const FishingScene *scene =
        scene_cycle_scene(&world->sea.cycle, world->rules, scenes_ahead(world));
    particles_stop(below, scenery->ambience);
    scenery->ambience = particles_fire(below, &scene->ambience, fired_at(STAGE_CENTRE));
}

/* The columns from `from` up to `to`. */
static Frame part_of(const Sprite *seabed, int from, int to)
{
    if (!seabed) {
        return (Frame){0};
    }
    Frame part = seabed->frames[0];
    part.x = (uint16_t)(part.x + from);
    part.width = (uint16_t)(to - from);
    part.corner.x += (float)from;
    return part;
}

static void follow_wave(Scenery *scenery, const FishingWorld *world, Particles *below,
                        Particles *above)
{
    const SceneCycle *cycle = &world->sea.cycle;
    const float front = scene_cycle_wave_front(cycle, world->rules);
    const bool rightwards = scene_cycle_wave_way(cycle) > 0;
    Firing foam = fired_at((Vec2){front + scene_cycle_wave_way(cycle) * FOAM_LEAD, STAGE_CENTRE.y});
    foam.pose.angle = scene_cycle_wave_way(cycle) * PI / 2;
    if (cycle->wave == 1) {
        scenery_start(scenery, world, below);
        scenery->foam = particles_fire(above, &world->rules->wave.foam, foam);
    }
    particles_move(above, scenery->foam, foam.pose);
    /* Behind the wave lies the new seabed, and ahead of it the old one. */
    const int seam = (int)clamp(front, 0, STAGE_WIDTH);
    scenery->parts[0] =
        part_of(scenery->slots[scene_cycle_slot(cycle, rightwards)].seabed, 0, seam);
    scenery->parts[1] =
        part_of(scenery->slots[scene_cycle_slot(cycle, !rightwards)].seabed, seam, STAGE_WIDTH);
}

/* A boss or a bonus round brings its own. */
static SoundCue music_now(const Scenery *scenery, const FishingWorld *world)
{
    if (world->fight.stage == FIGHT_ENTRANCE || world->fight.stage == FIGHT_ON) {
        return world->fight.boss->music;
    }
    if (world->bonus.stage == BONUS_CALLED || world->bonus.stage == BONUS_ON) {
        return world->bonus.round->music;
    }
    const uint32_t slot = scene_cycle_slot(&world->sea.cycle, scenes_ahead(world));
    return (SoundCue){.sound = scenery->slots[slot].music, .volume = 1};
}

void scenery_tick(Scenery *scenery, const FishingWorld *world, Particles *below, Particles *above,
                  GameEvents *to_cabinet)
{
    const SceneCycle *cycle = &world->sea.cycle;
    if (cycle->wave > 0) {
        follow_wave(scenery, world, below, above);
    } else {
        particles_stop(above, scenery->foam);
    }
    const SoundCue music = music_now(scenery, world);
    /* Looked at in every tick, since the scene's group may come late. */
    if (music.sound != scenery->music) {
        scenery->music = music.sound;
        sound_play_music(to_cabinet, music);
    }
}

/* Where the first tile starts: on a whole pixel, which the renderers draw fastest. */
static int first_tile(float drift, uint64_t tick, int size)
{
    int64_t moved = (int64_t)floor((double)drift * (double)tick / TICKS_PER_SECOND);
    /* At or before the stage's edge, whichever way the water drifts. */
    return (int)((moved % size - size) % size);
}

static void draw_light(const Water *water, uint64_t tick, Colour tint, DrawList *out)
{
    const int width = water->tile->width;
    const int height = water->tile->height;
    for (int y = first_tile(water->drift.y, tick, height); y < STAGE_HEIGHT; y += height) {
        for (int x = first_tile(water->drift.x, tick, width); x < STAGE_WIDTH; x += width) {
            Vec2 middle = {(float)x + (float)width / 2, (float)y + (float)height / 2};
            draw_frame(out, water->tile->frames, (Placement){middle, 0, {1, 1}, tint, BLEND_LIGHT});
        }
    }
}

void scenery_draw_ground(const Scenery *scenery, const FishingWorld *world, DrawList *out)
{
    const SceneCycle *cycle = &world->sea.cycle;
    const Sprite *seabed = scenery->slots[scene_cycle_slot(cycle, 0)].seabed;
    if (cycle->wave > 0) {
        draw_frame(out, &scenery->parts[0], placed_at(STAGE_CENTRE));
        draw_frame(out, &scenery->parts[1], placed_at(STAGE_CENTRE));
    } else if (seabed) {
        draw_frame(out, seabed->frames, placed_at(STAGE_CENTRE));
    }
}

void scenery_draw_light(const FishingWorld *world, DrawList *out)
{
    const FishingRules *rules = world->rules;
    const SceneCycle *cycle = &world->sea.cycle;
    /* The light turns to the next scene's colour as the wave crosses. */
    const Colour light = colour_mix(scene_cycle_scene(cycle, rules, 0)->light,
                                    scene_cycle_scene(cycle, rules, 1)->light,
                                    (float)cycle->wave / (float)rules->wave.time);
    for (uint32_t i = 0; i < rules->water_count; i++) {
        draw_light(&rules->waters[i], world->tick, light, out);
    }
}

void scenery_draw_wave(const Scenery *scenery, const FishingWorld *world, DrawList *out)
{
    const SceneCycle *cycle = &world->sea.cycle;
    const Sprite *wave = scenery->slots[WAVE_SLOT].wave;
    if (cycle->wave > 0 && wave) {
        Placement crest =
            placed_at((Vec2){roundf(scene_cycle_wave_front(cycle, world->rules)), STAGE_CENTRE.y});
        crest.scale.x = scene_cycle_wave_way(cycle);
        draw_frame(out, wave->frames, crest);
    }
}
