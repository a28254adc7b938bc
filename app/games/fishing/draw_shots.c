#include "app/games/fishing/draw.h"

enum { NET_OPENS = 9, NET_FADES = 14, BOLT_PIECE = 300, SIGHT_GAP = 46 };

/* The share of the net's picture that lies within its rim. */
static const float NET_RIM = 0.86F;

static void draw_net(const FishingRules *rules, const TimedEvent *net, float opacity, DrawList *out)
{
    const float age = (float)(NET_TICKS - net->timer);
    const float width = 2 * rules->cannons[net->event.amount].net_radius / NET_RIM;
    const float opened = mix(0.25F, 1, ease_spring(ease_share(age, 0, NET_OPENS)));
    Placement placement = placed_on(net->event.pose, opened * width / rules->art.net->width);
    placement.angle += age * 0.012F;
    placement.tint = colour_fade(WHITE, opacity * (1 - ease_share(age, NET_FADES, NET_TICKS)));
    draw_frame(out, &rules->art.net->frames[net->event.seat], placement);
}

/* A long one is several pictures end to end, so that its forks keep their shape. */
static void draw_bolt(const FishingRules *rules, const TimedEvent *bolt, DrawList *out)
{
    const Vec2 from = bolt->event.other;
    const Vec2 to = bolt->event.pose.at;
    const uint32_t pieces = 1 + (uint32_t)(vec2_length(vec2_subtract(to, from)) / BOLT_PIECE);
    const Colour tint = colour_fade(WHITE, ease_share((float)bolt->timer, 0, BOLT_TICKS / 2.0F));
    Random scatter = bolt->scatter;
    for (uint32_t piece = 0; piece < pieces; piece++) {
        draw_between(rules->art.bolt, random_below(&scatter, 16) + bolt->timer / 3,
                     vec2_mix(from, to, (float)piece / (float)pieces),
                     vec2_mix(from, to, (float)(piece + 1) / (float)pieces),
                     rules->art.bolt->height, tint, out);
    }
}

/* A dotted line from the muzzle, and a reticle that closes on the fish. */
static void draw_lock(const FishingPresentation *presentation, const FishingPlayer *player,
                      const Fish *target, float pulse, uint64_t tick, DrawList *out)
{
    const Sprite *lock = player->turret.rules->art.lock;
    const Colour colour = colour_mix(presentation->looks->seats[player->seat], WHITE, 0.25F);
    const Vec2 from = turret_muzzle(&player->turret).at;
    const Vec2 along = vec2_subtract(target->pose.at, from);
    const float length = vec2_length(along);
    for (uint32_t distance = (uint32_t)(tick * 2 % SIGHT_GAP); (float)distance < length - 60;
         distance += SIGHT_GAP) {
        const Pose dot = {vec2_add(from, vec2_scale(along, (float)distance / length)),
                          vec2_angle(along)};
        draw_bar(dot, (Vec2){18, 8}, colour_fade(presentation->colours->ink, 0.5F), out);
        draw_bar(dot, (Vec2){15, 5}, colour, out);
    }
    /* Each seat's turns from its own angle, so that two on one fish both show. */
    Placement reticle = placed_on(
        (Pose){target->pose.at, (float)(tick % 600) * PI / 150 + 0.5F * (float)player->seat},
        1 + 1.5F * pulse * pulse);
    reticle.tint = colour;
    draw_frame(out, lock->frames, reticle);
}

void draw_shots(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const FishingRules *rules = world->rules;
    /* All seats then fire at one spot, which their nets would hide, and make flicker. */
    const float opacity = world->sea.weak_points.count > 0 ? 0.35F : 1;
    for (uint32_t rank = 0; rank < TIMED_EVENT_LIMIT; rank++) {
        if (timed_events_at(&presentation->nets, rank)->timer > 0) {
            draw_net(rules, timed_events_at(&presentation->nets, rank), opacity, out);
        }
    }
    for (const Bullet *bullet = world->bullets.items;
         bullet < world->bullets.items + world->bullets.count; bullet++) {
        draw_frame(out,
                   bullet->weapon ? bullet->weapon->picture->frames
                                  : &rules->art.bullet->frames[bullet->seat],
                   placed_on((Pose){bullet->at, vec2_angle(bullet->step)},
                             rules->cannons[bullet->level].bullet_scale));
    }
    for (uint32_t rank = 0; rank < TIMED_EVENT_LIMIT; rank++) {
        if (timed_events_at(&presentation->bolts, rank)->timer > 0) {
            draw_bolt(rules, timed_events_at(&presentation->bolts, rank), out);
        }
    }
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        const Fish *target =
            player->turret.target ? fish_list_find(&world->sea.fish, player->turret.target) : NULL;
        if (target) {
            draw_lock(presentation, player, target,
                      (float)presentation->seats[player->seat].lock_pulse / PULSE_TICKS,
                      world->tick, out);
        }
    }
}
