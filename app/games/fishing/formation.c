#include "app/games/fishing/formation.h"

static const Vec2 CENTRE = {STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F};

/* One fish of a formation at one moment. */
typedef struct Member {
    const Formation *formation;
    uint32_t strand;
    float across; /* its strand among the strands, above 0 and below 1 */
    float along;  /* its place in its strand, from 0 and below 1 */
    float turned; /* by the formation's spin so far */
    float done;   /* of the crossing, from 0 to 1 */
    float margin;
} Member;

static Vec2 polar(float radius, float angle)
{
    return vec2_scale(vec2_from_angle(angle), radius);
}

/* How far from the centre a body that reaches `size` to each side is, on its way across a stage
 * that reaches `half`. */
static float travel(const Member *member, float half, float size)
{
    return (2 * member->done - 1) * (half + size + member->margin);
}

/* A five-pointed star, or however many strands there are, traced from point to point. */
static Vec2 star_place(const Member *member)
{
    const float point = 2 * PI / (float)member->formation->strands;
    const float radius = member->formation->radius;
    const float angle = member->turned + point * (float)member->strand;
    const Vec2 notch = polar(radius * 0.45F, angle + point / 2);
    return member->along < 0.5F
               ? vec2_mix(polar(radius, angle), notch, 2 * member->along)
               : vec2_mix(notch, polar(radius, angle + point), 2 * member->along - 1);
}

bool formation_measure_outline(Formation *formation)
{
    enum { SAMPLES = 256 };
    const BakedPath *path = formation->path;
    if (!path) {
        return false;
    }
    Vec2 points[SAMPLES];
    Vec2 least = path_pose_at(path, 0).at;
    Vec2 most = least;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        points[i] = path_pose_at(path, path->length * (float)i / (SAMPLES - 1)).at;
        least = (Vec2){fminf(least.x, points[i].x), fminf(least.y, points[i].y)};
        most = (Vec2){fmaxf(most.x, points[i].x), fmaxf(most.y, points[i].y)};
    }
    Circle *bounds = &formation->bounds;
    *bounds = (Circle){vec2_mix(least, most, 0.5F), 1};
    for (uint32_t i = 0; i < SAMPLES; i++) {
        bounds->radius = fmaxf(bounds->radius, vec2_length(vec2_subtract(points[i], bounds->at)));
    }
    return true;
}

/* Each strand traces the whole path, smaller than the one round it. */
static Vec2 outline_place(const Member *member)
{
    const Formation *formation = member->formation;
    const Vec2 drawn = path_pose_at(formation->path, member->along * formation->path->length).at;
    const float size = formation->radius / formation->bounds.radius *
                       (1 - 0.7F * (float)member->strand / (float)formation->strands);
    return pose_place((Pose){{0, 0}, member->turned},
                      vec2_scale(vec2_subtract(drawn, formation->bounds.at), size));
}

/* For the patterns that keep their shape, where the fish is within it. */
static Vec2 place_within(const Member *member)
{
    const Formation *formation = member->formation;
    const float radius = formation->radius;
    /* From -1 to 1 across a wedge, shifted by half a place so that its two wings match. */
    const float side = 2 * member->along - 1 + (float)formation->strands / (float)formation->count;
    switch (formation->pattern) {
        /* Rings within each other, which turn in opposite ways. */
    case PATTERN_RING:
        return polar(radius * (1 - 0.6F * (float)member->strand / (float)formation->strands),
                     2 * PI * member->along + (member->strand % 2 ? -1.0F : 1.0F) * member->turned);
        /* The square root keeps the fish evenly spaced along an arm that widens. */
    case PATTERN_SPIRAL:
        return polar(radius * mix(0.2F, 1, sqrtf(member->along)),
                     2 * PI * member->across - 3.6F * sqrtf(member->along) + member->turned);
    case PATTERN_STAR:
        return star_place(member);
    case PATTERN_OUTLINE:
        return outline_place(member);
    default: /* a wedge: one chevron behind another */
        return (Vec2){radius * (1.9F - 2.6F * member->across - 1.1F * fabsf(side)), radius * side};
    }
}

/* From the stage's centre. */
static Vec2 place_of(const Member *member)
{
    const Formation *formation = member->formation;
    const float radius = formation->radius;
    const float way = member->strand % 2 ? -1 : 1;
    const float behind = (0.5F - member->along) * STAGE_WIDTH;
    const float x = travel(member, CENTRE.x, CENTRE.x) + behind;
    const float lane = (2 * member->across - 1) * radius;
    switch (formation->pattern) {
        /* Each strand is a sine wave, out of phase with the others. */
    case PATTERN_BRAID:
        return (Vec2){x, radius * vec2_from_angle(x / 230 + 2 * PI * member->across).y};
        /* Strands take the two diagonals in turn. */
    case PATTERN_CROSSING:
        return (Vec2){x, way * x * CENTRE.y / CENTRE.x * 0.8F + lane};
        /* Rows as wide as the stage come from the top and the bottom, and pass through each
         * other. */
    case PATTERN_CURTAINS:
        return (Vec2){behind * 0.9F - way * 20, way * (travel(member, CENTRE.y, radius) + lane)};
    default:
        return vec2_add(place_within(member),
                        (Vec2){travel(member, CENTRE.x,
                                      radius * (formation->pattern == PATTERN_WEDGE ? 2.0F : 1.0F)),
                               0});
    }
}

static Vec2 place_at(const FormationRun *formation_run, uint32_t place, uint32_t age)
{
    const Formation *formation = formation_run->formation;
    const uint32_t strand = place % formation->strands;
    const uint32_t rank = place / formation->strands;
    const uint32_t ranks = (formation->count + formation->strands - 1) / formation->strands;
    const Member member = {formation,
                           strand,
                           ((float)strand + 0.5F) / (float)formation->strands,
                           (float)rank / (float)ranks,
                           RADIANS(formation->spin) * (float)age / TICKS_PER_SECOND,
                           (float)age / (float)formation->time,
                           formation_run->margin};
    return vec2_add(CENTRE, vec2_scale(place_of(&member), formation_run->reversed ? -1 : 1));
}

Pose formation_run_pose(const FormationRun *formation_run, uint32_t place)
{
    /* Looking a little ahead keeps a fish from spinning round where its way has a sharp bend. */
    enum { LOOK_AHEAD_TICKS = 12 };
    const Vec2 at = place_at(formation_run, place, formation_run->age);
    const Vec2 ahead = place_at(formation_run, place, formation_run->age + LOOK_AHEAD_TICKS);
    return (Pose){at, vec2_angle(vec2_subtract(ahead, at))};
}
