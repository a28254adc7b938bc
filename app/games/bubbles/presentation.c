#include "app/games/bubbles/presentation.h"

#include "app/games/shared/lane_ui.h"
#include <string.h>

enum {
    PARTICLE_LIMIT = 1500,
    EFFECT_LIMIT = 128,
    FIREFLY_LIMIT = 100,
    SPLASH_LINE = BOARD_FLOOR + 90,
    FIREWORK_EVERY = 14,
    FIREWORK_TICKS = 100,
};

static const float GRAVITY = 0.62F; /* board units a tick, each tick */

uint32_t bubbles_particle_limit(const char *file_name)
{
    return strcmp(file_name, "fireflies.fx") == 0 ? FIREFLY_LIMIT : PARTICLE_LIMIT;
}

Colour bubble_tint(const BubblesColours *colours, Bubble bubble)
{
    const Colour tints[BUBBLE_KINDS] = {
        WHITE,           colours->red,   colours->yellow, colours->green,   colours->blue,
        colours->purple, colours->white, colours->bomb,   colours->rainbow, colours->freeze};
    return tints[bubble];
}

uint32_t match_theme(const Match *match)
{
    if (match->phase == PHASE_FESTIVAL) {
        return THEME_COUNT - 1;
    }
    /* Endless and Versus have no level, and take the second and the third theme. */
    return match->mode == MODE_ADVENTURE ? match->round.level.theme - 1 : (uint32_t)match->mode;
}

/* The rows of a backdrop that a compact lane shows. */
static Frame cut_down(Frame frame)
{
    const float above = clamp(roundf(COMPACT_TOP - frame.corner.y), 0, frame.height);
    const float height = clamp(COMPACT_TOP + COMPACT_HEIGHT - frame.corner.y - above, 0,
                               (float)frame.height - above);
    return (Frame){frame.texture,
                   frame.x,
                   (uint16_t)(frame.y + (int)above),
                   height > 0 ? frame.width : 0,
                   (uint16_t)height,
                   {frame.corner.x, frame.corner.y + above},
                   .opaque = frame.opaque};
}

void bubbles_presentation_init(BubblesPresentation *presentation, const BubblesRules *rules,
                               const GameSetup *setup)
{
    *presentation =
        (BubblesPresentation){.rules = rules,
                              .fonts = setup->fonts,
                              .words = setup->words,
                              .looks = looks_or_built_in(setup->looks),
                              .random = random_seeded(setup->seed, 0x100C5),
                              .behind = particles_new(FIREFLY_LIMIT, 1, setup->seed),
                              .above = particles_new(PARTICLE_LIMIT, EFFECT_LIMIT, setup->seed)};
    for (uint32_t theme = 0; theme < THEME_COUNT; theme++) {
        presentation->compact_worlds[theme] = cut_down(*sprite_frame(rules->art.worlds, theme));
    }
    particles_fire(presentation->behind, &rules->effects.fireflies, fired_at(STAGE_CENTRE));
    for (LanePresentation *lane = presentation->lanes; lane < presentation->lanes + LANE_LIMIT;
         lane++) {
        /* Or the first frames would show every event as if it had just happened. */
        for (size_t kind = 0; kind <= BUBBLES_EVENT_OVER; kind++) {
            lane->since[kind] = LONG_AGO;
        }
    }
}

void bubbles_presentation_free(BubblesPresentation *presentation)
{
    particles_free(presentation->behind);
    particles_free(presentation->above);
}

static void fire(BubblesPresentation *presentation, const Lane *lane, const Effect *effect, Vec2 at,
                 Colour tint)
{
    const BubblesEffects *effects = &presentation->rules->effects;
    /* Low quality leaves out the two effects that come most often and say least. */
    const bool minor = effect == &effects->bounce || effect == &effects->splash;
    if (lane_shows(lane) && !(presentation->input.low_quality && minor)) {
        particles_fire(
            presentation->above, effect,
            lane_ui_firing(lane, vec2_add(vec2_add(lane_shift(lane), BOARD_ORIGIN), at), tint));
    }
}

/* With no place free, the bubble just vanishes. */
static void add_loose(LanePresentation *lane, LooseBubble loose)
{
    for (LooseBubble *spare = lane->loose_bubbles; spare < lane->loose_bubbles + LOOSE_BUBBLE_LIMIT;
         spare++) {
        if (spare->bubble == BUBBLE_NONE) {
            *spare = loose;
            return;
        }
    }
}

static void pop(BubblesPresentation *presentation, const Lane *lane, LanePresentation *own,
                const BubblesEvent *event)
{
    const BubblesEffects *effects = &presentation->rules->effects;
    add_loose(own, (LooseBubble){.bubble = event->bubble, .bursts = true, .at = event->at});
    /* Every lane shows it, and ten times the sparks would hide the board. */
    if (event->is_echo) {
        return;
    }
    if (event->bubble == BUBBLE_BOMB) {
        own->shake = 9;
        fire(presentation, lane, &effects->blast, event->at, WHITE);
    } else if (event->bubble == BUBBLE_FREEZE) {
        fire(presentation, lane, &effects->freeze, event->at, WHITE);
    } else {
        fire(presentation, lane, &effects->pop, event->at,
             bubble_tint(&presentation->rules->colours, event->bubble));
    }
}

static void follow(BubblesPresentation *presentation, const Lane *lane, LanePresentation *own,
                   const BubblesEvent *event)
{
    const BubblesEffects *effects = &presentation->rules->effects;
    own->since[event->kind] = 0;
    own->amounts[event->kind] = event->amount;
    switch (event->kind) {
    case BUBBLES_EVENT_STICK:
        own->impact = event->at;
        memset(own->arriving, 0, sizeof own->arriving);
        break;
    case BUBBLES_EVENT_BOUNCE:
    case BUBBLES_EVENT_LOST:
        fire(presentation, lane,
             event->kind == BUBBLES_EVENT_LOST ? &effects->pop : &effects->bounce, event->at,
             bubble_tint(&presentation->rules->colours, event->bubble));
        break;
    case BUBBLES_EVENT_POP:
        pop(presentation, lane, own, event);
        break;
    case BUBBLES_EVENT_DROP:
        add_loose(own,
                  (LooseBubble){.bubble = event->bubble,
                                .bursts = event->is_echo,
                                .at = event->at,
                                .velocity = {random_between(&presentation->random, -2.4F, 2.4F),
                                             random_between(&presentation->random, -6, -1)}});
        break;
    case BUBBLES_EVENT_SCORE:
        own->popups[own->popup_count++ % POPUP_LIMIT] = (ScorePopup){event->at, event->amount, 0};
        break;
    case BUBBLES_EVENT_PUSH:
        own->shake = event->is_echo ? 0 : 4;
        break;
    case BUBBLES_EVENT_HELP:
        own->helps[event->amount] = (HelpMark){event->at, event->is_echo ? HELP_TICKS : 0};
        break;
    case BUBBLES_EVENT_FESTIVAL:
        own->since[BUBBLES_EVENT_READY] = 0;
        break;
    case BUBBLES_EVENT_ARRIVAL:
        own->arriving[event->amount] = true;
        break;
    default:
        break;
    }
}

static void fall(BubblesPresentation *presentation, const Lane *lane, LooseBubble *loose)
{
    loose->age++;
    if (loose->bursts) {
        if (loose->age >= BURST_TICKS) {
            loose->bubble = BUBBLE_NONE;
        }
        return;
    }
    loose->velocity.y += GRAVITY;
    loose->at = vec2_add(loose->at, loose->velocity);
    const float inside = clamp(loose->at.x, BUBBLE_RADIUS, BOARD_WIDTH - BUBBLE_RADIUS);
    if (inside != loose->at.x) {
        loose->velocity.x = -loose->velocity.x; /* off a wall */
    }
    loose->at.x = inside;
    if (loose->at.y > (lane->rest.is_compact ? BOARD_FLOOR : SPLASH_LINE)) {
        fire(presentation, lane, &presentation->rules->effects.splash, loose->at,
             bubble_tint(&presentation->rules->colours, loose->bubble));
        loose->bubble = BUBBLE_NONE;
    }
}

/* Fireworks for a while after an event that was `age` ticks ago; half as many in low quality. */
static void celebrate(BubblesPresentation *presentation, const Lane *lane, uint32_t age)
{
    if (age < FIREWORK_TICKS &&
        age % ((unsigned)FIREWORK_EVERY << presentation->input.low_quality) == 0) {
        const Vec2 at = {random_between(&presentation->random, 90, BOARD_WIDTH - 90),
                         random_between(&presentation->random, 80, 460)};
        fire(presentation, lane, &presentation->rules->effects.fireworks, at,
             bubble_tint(&presentation->rules->colours,
                         (Bubble)(1 + random_below(&presentation->random, COLOUR_COUNT))));
    }
}

static void tick_lane(BubblesPresentation *presentation, const Lane *lane, const Match *match,
                      LanePresentation *own)
{
    for (size_t kind = 0; kind <= BUBBLES_EVENT_OVER; kind++) {
        count_up(&own->since[kind], LONG_AGO);
    }
    for (ScorePopup *popup = own->popups; popup < own->popups + POPUP_LIMIT; popup++) {
        if (++popup->age >= POPUP_TICKS) {
            popup->score = 0;
        }
    }
    for (HelpMark *help = own->helps; help < own->helps + SEAT_LIMIT; help++) {
        count_down(&help->left);
    }
    /* A shake dies away, and stops once it is too small to see. */
    own->shake = own->shake > 0.4F ? own->shake * 0.86F : 0;
    for (uint32_t i = 0; i < match->events.count; i++) {
        follow(presentation, lane, own, &match->events.items[i]);
    }
    for (LooseBubble *loose = own->loose_bubbles; loose < own->loose_bubbles + LOOSE_BUBBLE_LIMIT;
         loose++) {
        if (loose->bubble != BUBBLE_NONE) {
            fall(presentation, lane, loose);
        }
    }
    celebrate(presentation, lane, own->since[BUBBLES_EVENT_CLEARED]);
    celebrate(presentation, lane, own->since[BUBBLES_EVENT_RANKED]);
    celebrate(presentation, lane, own->since[BUBBLES_EVENT_KNOCKOUT]);
    /* The score that is shown rolls up to the true one. */
    const uint32_t score = match_score(match);
    own->shown_score =
        score < own->shown_score ? score : score - (score - own->shown_score) * 7 / 8;
}

void bubbles_presentation_tick(BubblesPresentation *presentation, const BubblesWorld *world)
{
    presentation->tick++;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        tick_lane(presentation, &world->lanes.items[i], &world->matches[i],
                  &presentation->lanes[i]);
    }
    particles_step(presentation->behind, 1.0F / TICKS_PER_SECOND);
    particles_step(presentation->above, 1.0F / TICKS_PER_SECOND);
}
