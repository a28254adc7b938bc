#include "app/games/fishing/formation.h"

static const Vec2 CENTRE = {STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F};

/* One fish of a formation at one moment. */
typedef struct Marcher {
    const Formation *formation;
    uint32_t strand;
    float across; /* its strand among the strands, above 0 and below 1 */
    float along;  /* its place in its strand, from 0 and below 1 */
    float turned; /* by the formation's spin so far */
    float done;   /* of the crossing, from 0 to 1 */
    float margin;
} Marcher;

static Vec2 polar(float radius, float angle)
{
    return vec2_scale(vec2_from_angle(angle), radius);
}

/* How far from the centre a body that reaches `size` to each side is, on its way across a stage
 * that reaches `half`. */
static float travel(const Marcher *marcher, float half, float size)
{
    return (2 * marcher->done - 1) * (half + size + marcher->margin);
}

/* A five-pointed star, or however many strands there are, traced from point to point. */
static Vec2 star_place(const Marcher *marcher)
{
    const float point = 2 * PI / (float)marcher->formation->strands;
    const float radius = marcher->formation->radius;
    const float angle = marcher->turned + point * (float)marcher->strand;
    const Vec2 notch = polar(radius * 0.45F, angle + point / 2);
    return marcher->along < 0.5F
               ? vec2_mix(polar(radius, angle), notch, 2 * marcher->along)
               : vec2_mix(notch, polar(radius, angle + point), 2 * marcher->along - 1);
}

/* For the patterns that keep their shape, where the fish is within it. */
static Vec2 place_within(const Marcher *marcher)
{
    const Formation *formation = marcher->formation;
    const float radius = formation->radius;
    const float side = 2 * marcher->along - 1 + (float)formation->strands / (float)formation->count;
    switch (formation->pattern) {
    case PATTERN_RING:
        return polar(radius * (1 - 0.6F * (float)marcher->strand / (float)formation->strands),
                     2 * PI * marcher->along +
                         (marcher->strand % 2 ? -1.0F : 1.0F) * marcher->turned);
    case PATTERN_SPIRAL:
        return polar(radius * mix(0.2F, 1, sqrtf(marcher->along)),
                     2 * PI * marcher->across - 3.6F * sqrtf(marcher->along) + marcher->turned);
    case PATTERN_STAR:
        return star_place(marcher);
    default: /* a wedge: one chevron behind another */
        return (Vec2){radius * (1.9F - 2.6F * marcher->across - 1.1F * fabsf(side)), radius * side};
    }
}

/* From the stage's centre. */
static Vec2 place_of(const Marcher *marcher)
{
    const Formation *formation = marcher->formation;
    const float radius = formation->radius;
    const float way = marcher->strand % 2 ? -1 : 1;
    const float behind = (0.5F - marcher->along) * STAGE_WIDTH;
    const float x = travel(marcher, CENTRE.x, CENTRE.x) + behind;
    const float lane = (2 * marcher->across - 1) * radius;
    switch (formation->pattern) {
    case PATTERN_BRAID:
        return (Vec2){x, radius * vec2_from_angle(x / 230 + 2 * PI * marcher->across).y};
    case PATTERN_CROSSING:
        return (Vec2){x, way * x * CENTRE.y / CENTRE.x * 0.8F + lane};
    case PATTERN_CURTAINS:
        return (Vec2){behind * 0.9F - way * 20, way * (travel(marcher, CENTRE.y, radius) + lane)};
    default:
        return vec2_add(place_within(marcher),
                        (Vec2){travel(marcher, CENTRE.x,
                                      radius * (formation->pattern == PATTERN_WEDGE ? 2.0F : 1.0F)),
                               0});
    }
}

static Vec2 place_at(const Parade *parade, uint32_t place, uint32_t age)
{
    const Formation *formation = parade->formation;
    const uint32_t strand = place % formation->strands;
    const uint32_t rank = place / formation->strands;
    const uint32_t ranks = (formation->count + formation->strands - 1) / formation->strands;
    const Marcher marcher = {formation,
                             strand,
                             ((float)strand + 0.5F) / (float)formation->strands,
                             (float)rank / (float)ranks,
                             RADIANS(formation->spin) * (float)age / TICKS_PER_SECOND,
                             (float)age / (float)formation->time,
                             parade->margin};
    return vec2_add(CENTRE, vec2_scale(place_of(&marcher), parade->reversed ? -1 : 1));
}

Pose parade_pose(const Parade *parade, uint32_t place)
{
    /* Looking a little ahead keeps a fish from spinning round where its way has a sharp bend. */
    enum { LOOK_AHEAD_TICKS = 12 };
    const Vec2 at = place_at(parade, place, parade->age);
    const Vec2 ahead = place_at(parade, place, parade->age + LOOK_AHEAD_TICKS);
    return (Pose){at, vec2_angle(vec2_subtract(ahead, at))};
}
