/* The weapon that a seat has won: on its way there, waiting to be aimed, and at work. */
#include "app/games/fishing/draw.h"
#include "app/games/fishing/shows.h"

enum { AIM_LENGTH = 900, DASH_GAP = 52, HOOK_RING = 130 };

/* How one kind of weapon looks while it waits, and then. */
typedef struct WeaponLook {
    void (*aim)(const FishingPresentation *presentation, const FishingPlayer *player, uint64_t tick,
                DrawList *out);
    void (*work)(const FishingPresentation *presentation, const FishingPlayer *player,
                 uint64_t tick, DrawList *out); /* or NULL */
} WeaponLook;

static Colour pale_colour(const FishingPresentation *presentation, uint8_t seat)
{
    return colour_mix(presentation->looks->seats[seat], WHITE, 0.5F);
}

static void draw_dashes(const FishingPresentation *presentation, Pose from, float length,
                        uint8_t seat, uint64_t tick, DrawList *out)
{
    for (uint32_t along = (uint32_t)(tick * 2 % DASH_GAP); (float)along < length;
         along += DASH_GAP) {
        const Pose dash = pose_within(from, (Vec2){(float)along, 0});
        draw_bar(dash, (Vec2){30, 12}, colour_fade(presentation->colours->ink, 0.6F), out);
        draw_bar(dash, (Vec2){26, 8}, pale_colour(presentation, seat), out);
    }
}

static void draw_circle(const Sprite *sprite, Pose pose, float width, Colour tint, DrawList *out)
{
    Placement circle = placed_on(pose, width / sprite->width);
    circle.tint = tint;
    draw_frame(out, sprite->frames, circle);
}

static void aim_line(const FishingPresentation *presentation, const FishingPlayer *player,
                     uint64_t tick, DrawList *out)
{
    draw_dashes(presentation, turret_muzzle(&player->turret), AIM_LENGTH, player->seat, tick, out);
}

static void aim_fan(const FishingPresentation *presentation, const FishingPlayer *player,
                    uint64_t tick, DrawList *out)
{
    const Pose muzzle = turret_muzzle(&player->turret);
    for (int edge = -1; edge <= 1; edge++) {
        const float aside = (float)edge * RADIANS(player->weapon.type->width) / 2;
        draw_dashes(presentation, (Pose){muzzle.at, muzzle.angle + aside}, AIM_LENGTH / 2.0F,
                    player->seat, tick, out);
    }
}

/* Arrowheads before and beyond the circle's middle say that up and down move it. */
static void aim_circle(const FishingPresentation *presentation, const FishingPlayer *player,
                       uint64_t tick, DrawList *out)
{
    const Pose muzzle = turret_muzzle(&player->turret);
    const Pose middle = {weapon_aim_point(&player->weapon, &player->turret), muzzle.angle};
    const float width = player->weapon.type->width;
    draw_dashes(presentation, muzzle, vec2_length(vec2_subtract(middle.at, muzzle.at)) - width / 2,
                player->seat, tick, out);
    draw_circle(player->turret.rules->art.landing, (Pose){middle.at, 0}, width,
                pale_colour(presentation, player->seat), out);
    for (int way = 0; way < 2; way++) {
        const Pose outwards = {middle.at, middle.angle + (float)way * PI};
        draw_arrowhead(presentation, pose_within(outwards, (Vec2){70 + 8 * ease_wave(tick, 40), 0}),
                       1, out);
    }
}

/* A thin line while it winds up. Then it opens to a coloured beam with a white core. */
static void work_beam(const FishingPresentation *presentation, const FishingPlayer *player,
                      uint64_t tick, DrawList *out)
{
    const FishingRules *rules = player->turret.rules;
    const Weapon *laser = player->weapon.type;
    const Probe beam = weapon_beam(&player->weapon, &player->turret);
    const Colour colour = presentation->looks->seats[player->seat];
    const float age = (float)player->weapon.age - (float)laser->wind_up;
    const float wound = ease_share((float)player->weapon.age, 0, (float)laser->wind_up);
    const float open = ease_share(age, 0, 5) * ease_share((float)laser->time - age, 0, 8);
    const float width = mix(12, laser->width * (1.6F + 0.1F * ease_wave(tick, 5)), open);
    const Sprite *picture = rules->version > 1 ? laser->picture : rules->art.beam;
    draw_between(picture, 0, beam.from, beam.to, width, colour_fade(colour, 0.4F + 0.6F * wound),
                 out);
    draw_between(picture, 0, beam.from, beam.to, width * 0.5F, colour_fade(WHITE, open), out);
    Placement glow =
        placed_on((Pose){beam.from, (float)player->weapon.age * 0.15F}, 0.2F + 0.35F * wound);
    glow.blend = BLEND_ADD;
    draw_frame(out, rules->art.burst->frames, glow);
}

/* Its wake has its owner's colour. */
static void work_drill(const FishingPresentation *presentation, const FishingPlayer *player,
                       uint64_t tick, DrawList *out)
{
    const HeldWeapon *drill = &player->weapon;
    draw_between(player->turret.rules->art.beam, 0,
                 vec2_add(drill->at, vec2_scale(drill->step, -10)), drill->at, drill->type->width,
                 presentation->looks->seats[player->seat], out);
    draw_frame(out, sprite_frame(drill->type->picture, (uint32_t)(tick / 2)),
               placed_on((Pose){drill->at, vec2_angle(drill->step)}, 1.3F));
}

/* Seen from above, a lob grows and then shrinks. */
static void work_bomb(const FishingPresentation *presentation, const FishingPlayer *player,
                      uint64_t tick, DrawList *out)
{
    const HeldWeapon *bomb = &player->weapon;
    const float flown = (float)bomb->age / (float)bomb->type->time;
    draw_circle(player->turret.rules->art.landing, (Pose){vec2_add(bomb->from, bomb->step), 0},
                bomb->type->width, pale_colour(presentation, player->seat), out);
    draw_frame(out, sprite_frame(bomb->type->picture, (uint32_t)(tick / 3)),
               placed_on((Pose){bomb->at, 5 * flown}, 1 + 4.4F * flown * (1 - flown)));
}

/* A ring closes on the fish. The moment to pull is when it meets the inner one, and the button
 * comes up. */
static void draw_pull(const FishingPresentation *presentation, const FishingPlayer *player,
                      DrawList *out)
{
    const FishingArt *art = &player->turret.rules->art;
    const HeldWeapon *harpoon = &player->weapon;
    const Pose fish = {harpoon->at, player->turret.place.angle};
    const bool is_due = weapon_pull_is_due(harpoon);
    const float waited = ease_share((float)(harpoon->age % harpoon->type->pulse), 0,
                                    (float)harpoon->type->pulse * PULL_FROM_PERCENT / 100);
    draw_circle(art->ring, fish, HOOK_RING,
                is_due ? presentation->looks->good : presentation->looks->text, out);
    if (is_due) {
        draw_frame(out, art->button->frames, placed_on(fish, 96.0F / art->button->width));
    } else if (!harpoon->has_pulled) {
        draw_circle(art->ring, fish, HOOK_RING * mix(2.6F, 1, waited),
                    colour_fade(pale_colour(presentation, player->seat), 0.3F + 0.7F * waited),
                    out);
    }
    for (uint32_t pull = harpoon->count; pull < harpoon->type->count; pull++) {
        const Pose pip =
            pose_within(fish, (Vec2){24 * ((float)pull - (float)(harpoon->type->count - 1) / 2),
                                     HOOK_RING * 0.65F});
        draw_bar(pip, (Vec2){20, 20}, presentation->colours->ink, out);
        draw_bar(pip, (Vec2){14, 14}, presentation->looks->highlight, out);
    }
}

static void work_harpoon(const FishingPresentation *presentation, const FishingPlayer *player,
                         uint64_t tick, DrawList *out)
{
    const HeldWeapon *harpoon = &player->weapon;
    const Vec2 muzzle = turret_muzzle(&player->turret).at;
    (void)tick;
    draw_between(NULL, 0, muzzle, harpoon->at, 9, presentation->colours->ink, out);
    draw_between(NULL, 0, muzzle, harpoon->at, 5, pale_colour(presentation, player->seat), out);
    draw_frame(out, harpoon->type->picture->frames,
               placed_on((Pose){harpoon->at, vec2_angle(vec2_subtract(harpoon->at, muzzle))}, 1));
    if (harpoon->hooked != 0) {
        draw_pull(presentation, player, out);
    }
}

static void work_whirlpool(const FishingPresentation *presentation, const FishingPlayer *player,
                           uint64_t tick, DrawList *out)
{
    const HeldWeapon *pool = &player->weapon;
    const float open = ease_share((float)pool->age, 0, 16) *
                       ease_share((float)(pool->type->time - pool->age), 0, 16);
    draw_circle(pool->type->picture, (Pose){pool->at, -(float)(tick % 90) * PI / 45},
                1.3F * open * pool->type->width,
                colour_mix(presentation->looks->seats[player->seat], WHITE, 0.7F), out);
}

/* A spread's bullets are drawn with all the others. */
static const WeaponLook LOOKS[WEAPON_KIND_COUNT] = {
    [WEAPON_BEAM] = {aim_line, work_beam},
    [WEAPON_DRILL] = {aim_line, work_drill},
    [WEAPON_BOMB] = {aim_circle, work_bomb},
    [WEAPON_HARPOON] = {aim_line, work_harpoon},
    [WEAPON_WHIRLPOOL] = {aim_circle, work_whirlpool},
    [WEAPON_SPREAD] = {aim_fan, NULL},
};

static void draw_moment(const FishingWorld *world, const FishingPresentation *presentation,
                        const TimedEvent *moment, DrawList *out)
{
    const FishingArt *art = &world->rules->art;
    const FishingEvent *event = &moment->event;
    const Pose place = world->players[event->seat].turret.place;
    const float gone = 1 - (float)moment->timer / MOMENT_TICKS;
    const Pose there = {event->pose.at, place.angle};
    if (event->kind == FISHING_EVENT_ARMED && event->weapon->icon) {
        const Vec2 at = vec2_mix(there.at, pose_place(place, WEAPON_PLACE), gone * gone);
        draw_circle(event->weapon->icon, (Pose){at, place.angle}, mix(130, 50, gone), WHITE, out);
    } else if (event->kind == FISHING_EVENT_BLAST) {
        draw_circle(art->burst, there, event->weapon->width * mix(0.7F, 1.5F, gone),
                    colour_fade(WHITE, 1 - gone), out);
    } else if (event->kind == FISHING_EVENT_PULL) {
        draw_circle(art->ring, there, HOOK_RING * (1 + gone),
                    colour_fade(presentation->looks->good, 1 - gone), out);
    } else if (event->kind == FISHING_EVENT_SLIP) {
        for (int stroke = -1; stroke <= 1; stroke += 2) {
            draw_bar((Pose){there.at, (float)stroke * PI / 4}, (Vec2){90, 16},
                     colour_fade(presentation->colours->warning, 1 - gone * gone), out);
        }
    }
}

void draw_held(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    for (const FishingPlayer *player = world->players; player < world->players + world->seat_count;
         player++) {
        const WeaponLook *look = player->weapon.type ? &LOOKS[player->weapon.type->kind] : NULL;
        if (look && !player->weapon.launched && !world->demo) {
            look->aim(presentation, player, world->tick, out);
        } else if (look && player->weapon.launched && look->work) {
            look->work(presentation, player, world->tick, out);
        }
    }
    for (const TimedEvent *moment = presentation->moments.items;
         moment < presentation->moments.items + TIMED_EVENT_LIMIT; moment++) {
        if (moment->timer > 0) {
            draw_moment(world, presentation, moment, out);
        }
    }
}
