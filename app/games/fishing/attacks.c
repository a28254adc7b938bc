#include "app/games/fishing/attacks.h"

enum {
    LANDING_RANGE = 170, /* from the seat's pivot */
    RING_OPENS_TICKS = 40,
};

static void tell(FishingEventKind kind, const Attack *attack, uint8_t seat, Pose pose,
                 FishingEvents *events)
{
    fishing_events_add(events,
                       (FishingEvent){.kind = kind, .seat = seat, .attack = attack, .pose = pose});
}

/* At half of the players, who take turns. */
static void throw_at_seats(Attacks *attacks, const Attack *attack, Vec2 from, Company company,
                           Sea *sea)
{
    uint32_t wanted = (company_playing(company) + 1) / 2;
    for (uint8_t tried = 0; tried < company.seat_count && wanted > 0; tried++) {
        FishingPlayer *player = &company.players[attacks->next_seat % company.seat_count];
        attacks->next_seat = (uint8_t)(player->seat + 1);
        if (player->purse.shots == 0 || player->threat.serial != 0) {
            continue;
        }
        const float way = vec2_angle(vec2_subtract(turret_pivot(&player->turret).at, from));
        const Fish *thrown =
            fish_list_add_led(&sea->fish, attack->species, ROLE_THROWN, (Pose){from, way});
        if (thrown) {
            player->threat = (Threat){thrown->serial, attack};
        }
        wanted--;
    }
}

void attacks_begin(Attacks *attacks, const Attack *attack, const Fish *boss, Company company,
                   Sea *sea, FishingEvents *events)
{
    attacks->made++;
    tell(FISHING_EVENT_ATTACK, attack, 0, boss->pose, events);
    if (attack->kind != ATTACK_SHIELD) {
        throw_at_seats(attacks, attack, boss->pose.at, company, sea);
        return;
    }
    attacks->shield = attack;
    attacks->shield_age = 0;
    for (uint32_t i = 0; i < attack->count; i++) {
        const Fish *guard = fish_list_add_led(&sea->fish, attack->species, ROLE_GUARD, boss->pose);
        attacks->guards[i] = guard ? guard->serial : 0;
    }
}

static void fly_at(FishingPlayer *player, bool goes_on, Sea *sea, FishingEvents *events)
{
    Fish *thrown = fish_list_get(&sea->fish, player->threat.serial);
    const Attack *attack = player->threat.attack;
    if (!thrown || thrown->gone) {
        player->threat = (Threat){0};
        return;
    }
    const float range =
        vec2_length(vec2_subtract(turret_pivot(&player->turret).at, thrown->pose.at));
    if (goes_on && range > LANDING_RANGE) {
        thrown->lead.at = pose_place(thrown->pose, (Vec2){attack->speed / TICKS_PER_SECOND, 0});
        return;
    }
    thrown->gone = true;
    player->threat = (Threat){0};
    if (goes_on && player->purse.playing) {
        *(attack->kind == ATTACK_INK ? &player->inked : &player->stunned) = attack->time;
        tell(FISHING_EVENT_STRUCK, attack, player->seat, thrown->pose, events);
    }
}

/* Returns how many are left. */
static uint32_t lead_guards(const Attacks *attacks, const Fish *boss, Sea *sea)
{
    const Attack *shield = attacks->shield;
    const float radius =
        fish_art(sea->rules, boss)->hitbox.radius * sea->rules->species[boss->species].scale;
    const float opened = fminf(1, (float)attacks->shield_age / RING_OPENS_TICKS);
    const float turned = shield->speed / TICKS_PER_SECOND * (float)attacks->shield_age / radius;
    uint32_t left = 0;
    for (uint32_t i = 0; i < shield->count; i++) {
        Fish *guard = fish_list_get(&sea->fish, attacks->guards[i]);
        if (guard && !guard->gone) {
            const float angle = angle_wrap(turned + 2 * PI * (float)i / (float)shield->count);
            guard->lead =
                (Pose){vec2_add(boss->pose.at, vec2_scale(vec2_from_angle(angle), radius * opened)),
                       angle + PI / 2};
            left++;
        }
    }
    return left;
}

void attacks_tick(Attacks *attacks, const Fish *boss, Company company, Sea *sea,
                  FishingEvents *events)
{
    for (FishingPlayer *player = company.players; player < company.players + company.seat_count;
         player++) {
        if (player->threat.serial != 0) {
            fly_at(player, boss != NULL, sea, events);
        }
    }
    const Attack *shield = attacks->shield;
    /* A shield breaks when a third of its guards are left, so that nobody has to chase the last. */
    if (!shield || (boss && ++attacks->shield_age < shield->time &&
                    3 * lead_guards(attacks, boss, sea) > shield->count)) {
        return;
    }
    for (uint32_t i = 0; i < shield->count; i++) {
        Fish *guard = fish_list_get(&sea->fish, attacks->guards[i]);
        if (guard) {
            fish_send_away(guard);
        }
    }
    if (boss) {
        tell(FISHING_EVENT_SHIELD_DOWN, shield, 0, boss->pose, events);
    }
    attacks->shield = NULL;
}
