#include "app/games/ski/level_source.h"

#include "app/games/ski/terrain.h"

static void ask(void *context, uint32_t speed)
{
    ((LevelSource *)context)->speed = speed;
}

/* It works from memory, so a segment is always there at once. */
static bool take(void *context, Segment *out)
{
    LevelSource *level_source = context;
    const SkiLevel *level = level_source->level;
    if (level_source->opening) {
        *out = *level_source->opening;
        level_source->opening = NULL;
        return true;
    }
    const uint32_t turn = level_source->given++;
    if (turn % 2 == 1 || level->courses.count == 0) {
        const Terrain terrain = {level->rock_density, level->gift_density, level->rocket_density,
                                 level->gate_density, level->ramp_density, level->hazard_share};
        *out = terrain_generate(&level_source->random, terrain, level_source->speed);
        return true;
    }
    /* Either way round, so that a course cannot be learnt by heart. */
    const bool mirrored = random_below(&level_source->random, 2);
    *out = level->courses.segments[turn / 2 % level->courses.count];
    for (CourseCell *cell = out->cells; mirrored && cell < out->cells + out->count; cell++) {
        *cell = (CourseCell){{cell->kinds[1], cell->kinds[0]}};
    }
    return true;
}

SegmentSource level_source_start(LevelSource *level_source, const SkiLevel *level, Random random)
{
    *level_source = (LevelSource){level, .random = random};
    return (SegmentSource){level_source, ask, take};
}
