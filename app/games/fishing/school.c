#include "app/games/fishing/school.h"

/* Each is the share of the difference that is made up in a tick. */
static const float GATHER = 0.012F; /* of the way to the school's centre, as a wanted speed */
static const float FOLLOW = 0.05F;  /* from its velocity to the wanted one */
static const float ALIGN = 0.04F;   /* from its velocity to its neighbours' */
static const float AVOID = 0.011F;  /* of an overlap with a neighbour */
static const float TURN = 0.16F;    /* from its heading to its velocity */

static const float DART_STEP = 7; /* pixels a tick */
static const float DART_DRAG = 0.955F;

static Vec2 within_length(Vec2 v, float least, float most)
{
    const float length = vec2_length(v);
    return length > 0 ? vec2_scale(v, clamp(length, least, most) / length) : v;
}

void fish_drift(Fish *fish)
{
    const float turn = angle_wrap(vec2_angle(fish->velocity) - fish->pose.angle);
    fish_put(fish, (Pose){vec2_add(fish->pose.at, fish->velocity),
                          angle_wrap(fish->pose.angle + turn * TURN)});
}

/* The push away from neighbours that are too near, and towards the velocity of those in sight. */
static Vec2 steering_from_neighbours(const Fish *self, const Fish *fish, uint32_t count,
                                     float spacing)
{
    Vec2 push = {0, 0};
    Vec2 flow = self->velocity;
    float seen = 1;
    for (const Fish *other = fish; other < fish + count; other++) {
        const Vec2 away = vec2_subtract(self->pose.at, other->pose.at);
        const float distance = vec2_length(away);
        if (distance > 0 && distance < spacing) {
            push = vec2_add(push, vec2_scale(away, (spacing - distance) / distance));
        }
        if (other != self && distance < 2 * spacing && other->panic == 0) {
            flow = vec2_add(flow, other->velocity);
            seen++;
        }
    }
    return vec2_add(vec2_scale(push, AVOID),
                    vec2_scale(vec2_subtract(vec2_scale(flow, 1 / seen), self->velocity), ALIGN));
}

void school_swim(const FishingRules *rules, Fish *fish, uint32_t count, float step, Pose leader)
{
    const float spacing = fish_art(rules, fish)->hitbox.radius * fish->scale * 2.2F;
    const Vec2 ahead = vec2_from_angle(leader.angle);
    /* The centre lies behind the leader, and the further the larger the school is. */
    const Vec2 centre =
        vec2_subtract(leader.at, vec2_scale(ahead, spacing * sqrtf((float)count) * 0.6F));
    for (Fish *self = fish; self < fish + count; self++) {
        if (self->motion != MOTION_SCHOOL) {
            continue;
        }
        Vec2 velocity =
            vec2_add(self->velocity, steering_from_neighbours(self, fish, count, spacing));
        /* A scared fish coasts out of its dart, and only then makes for the school again. */
        if (self->panic > 0) {
            self->panic--;
            self->velocity = within_length(vec2_scale(velocity, DART_DRAG), step, DART_STEP);
        } else {
            Vec2 homing = vec2_scale(vec2_subtract(centre, self->pose.at), GATHER);
            Vec2 wanted = vec2_add(vec2_scale(ahead, step), within_length(homing, 0, 1.2F * step));
            velocity = vec2_add(velocity, vec2_scale(vec2_subtract(wanted, velocity), FOLLOW));
            self->velocity =
                within_length(velocity, 0.5F * step, fmaxf(2.4F * step, DART_STEP / 2));
        }
        fish_drift(self);
    }
}

void school_scare(const FishingRules *rules, Fish *fish, Vec2 danger)
{
    if (fish->motion == MOTION_SCHOOL && fish->panic == 0) {
        /* Half forwards, since a fish cannot swim sideways. */
        Vec2 away = within_length(vec2_subtract(fish->pose.at, danger), 1, 1);
        fish->velocity =
            within_length(vec2_add(away, vec2_scale(fish->heading, 0.5F)), DART_STEP, DART_STEP);
        fish->panic = rules->tuning.scatter_time;
    }
}
