#include "app/games/ski/supplier.h"

static void ask(void *context, uint32_t speed)
{
    ((Supplier *)context)->speed = speed;
}

static bool take(void *context, Segment *out)
{
    Supplier *supplier = context;
    const SkiLevel *level = supplier->level;
    const uint32_t turn = supplier->given++;
    if (turn % 2 == 1 || level->courses.count == 0) {
        const Terrain terrain = {level->rock_density, level->gift_density, level->rocket_density};
        *out = segment_generate(&supplier->random, terrain, supplier->speed);
        return true;
    }
    /* Either way round, so that a course cannot be learnt by heart. */
    const bool mirrored = random_below(&supplier->random, 2);
    *out = level->courses.segments[turn / 2 % level->courses.count];
    for (CourseCell *cell = out->cells; mirrored && cell < out->cells + out->count; cell++) {
        *cell = (CourseCell){{cell->things[1], cell->things[0]}};
    }
    return true;
}

Source supplier_start(Supplier *supplier, const SkiLevel *level, Random random)
{
    *supplier = (Supplier){level, .random = random};
    return (Source){supplier, ask, take};
}
