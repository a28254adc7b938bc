#include "app/console/screens.h"

#include <stdio.h>

#include "app/games/table.h"

#define DEEP COLOUR(0x020A24)
#define GOLD COLOUR(0xFFDC4A)
#define BRONZE COLOUR(0x4A1A02)
#define MIST COLOUR(0xBFE6FF)
#define ALARM COLOUR(0xE0243A)

enum {
    SHAPE_SIZE = 128,
    BOOT_BUBBLES = 48
};

static const Vec2 CENTRE = {STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F};
static const Vec2 STAGE = {STAGE_WIDTH, STAGE_HEIGHT};

static float glow_at(Vec2 point)
{
    float inside = clamp(1 - vec2_dot(point, point), 0, 1);
    return inside * inside;
}

static float bubble_at(Vec2 point)
{
    float radius = vec2_length(point);
    float skin = (0.08F + 0.7F * powf(radius, 8)) * clamp((1 - radius) * 40, 0, 1);
    return clamp(skin + glow_at(vec2_scale(vec2_add(point, (Vec2){0.38F, 0.42F}), 4)), 0, 1);
}

/* A white shape in the texture's `place`th square, from its opacity between -1 and 1 each way. */
static Frame paint_shape(Texture *texture, int place, float (*opacity_at)(Vec2))
{
    const float half = SHAPE_SIZE / 2.0F;
    Frame frame = {.texture = texture,
                   .x = (uint16_t)(FRAME_PADDING + place * (SHAPE_SIZE + FRAME_PADDING)),
                   .y = FRAME_PADDING,
                   .width = SHAPE_SIZE,
                   .height = SHAPE_SIZE,
                   .corner = {-half, -half}};
    for (int y = 0; y < SHAPE_SIZE; y++) {
        for (int x = 0; x < SHAPE_SIZE; x++) {
            Vec2 point = {((float)x + 0.5F) / half - 1, ((float)y + 0.5F) / half - 1};
            texture->pixels[(frame.y + y) * texture->width + frame.x + x] =
                (uint32_t)(opacity_at(point) * 255 + 0.5F) * 0x01010101U;
        }
    }
    frame_prepare(&frame);
    return frame;
}

void screens_init(Screens *screens, const Fonts *fonts)
{
    *screens = (Screens){.fonts = fonts};
    texture_init(&screens->texture, 2 * SHAPE_SIZE + 3 * FRAME_PADDING,
                 SHAPE_SIZE + 2 * FRAME_PADDING);
    screens->glow = paint_shape(&screens->texture, 0, glow_at);
    screens->bubble = paint_shape(&screens->texture, 1, bubble_at);
}

void screens_free(Screens *screens)
{
    texture_free(&screens->texture);
}

static void fill(DrawList *out, Pose pose, Vec2 size, Colour colour)
{
    draw_box(out, size, (Placement){pose.at, pose.angle, {1, 1}, colour, BLEND_OVER});
}

static void draw_card(DrawList *out, Pose pose, Vec2 size, Colour rim)
{
    fill(out, pose, vec2_add(size, (Vec2){6, 6}), rim);
    fill(out, pose, size, DEEP);
}

static Pose below(Pose pose, float distance)
{
    return (Pose){pose_place(pose, (Vec2){0, distance}), pose.angle};
}

static void draw_water(const Screens *screens, DrawList *out)
{
    fill(out, (Pose){CENTRE, 0}, STAGE, COLOUR(0x041A40));
    draw_frame(out, &screens->glow, (Placement){CENTRE, 0, {19, 12}, COLOUR(0x0B6AA8), BLEND_OVER});
    Random random = random_seeded(0, 0);
    const float seconds = (float)(screens->frames_drawn % (1U << 20)) / TICKS_PER_SECOND;
    for (int i = 0; i < BOOT_BUBBLES; i++) {
        float size = random_between(&random, 0.3F, 0.8F);
        float x = random_between(&random, 0, STAGE_WIDTH);
        float risen = random_between(&random, 0, 1300) + seconds * size * 150;
        Vec2 at = {x + 14 * sinf(risen / 70), STAGE_HEIGHT + 100 - fmodf(risen, 1300)};
        draw_frame(
            out, &screens->bubble,
            (Placement){at, 0, {size * size, size * size}, colour_fade(MIST, 0.5F), BLEND_OVER});
    }
}

static const char *boot_step(Cabinet *cabinet)
{
    const LoaderState loader = loader_status(cabinet->rig.loader)->state;
    if (loader == LOADER_SEARCHING) {
        return "Looking for the crypto board";
    }
    if (loader == LOADER_LOADING) {
        return "Loading the reef";
    }
    return cabinet->session.game ? "Waking the IO board" : "Opening the books";
}

static void draw_boot(const Screens *screens, Cabinet *cabinet, DrawList *out)
{
    const Fonts *fonts = screens->fonts;
    const Pose centre = {CENTRE, 0};
    draw_text(out, "REEFCADE", below(centre, -84),
              &(TextStyle){fonts->heavy, 150, DEEP, .outline = DEEP});
    draw_text(out, "REEFCADE", below(centre, -92),
              &(TextStyle){fonts->heavy, 150, GOLD, .outline = BRONZE});

    const Vec2 bar = {820, 26};
    const float done = cabinet->game_group.assets ? 1
                       : cabinet->own_group_taken ? loader_status(cabinet->rig.loader)->progress
                                                  : 0;
    const Pose tip = {{CENTRE.x + bar.x * (done - 0.5F), CENTRE.y + 60}, 0};
    const Pose middle = {{tip.at.x - bar.x * done / 2, tip.at.y}, 0};
    draw_card(out, below(centre, 60), vec2_add(bar, (Vec2){8, 8}), COLOUR(0xF0A012));
    fill(out, middle, (Vec2){bar.x * done, bar.y}, COLOUR(0x1490B0));
    fill(out, below(middle, -bar.y / 4), (Vec2){bar.x * done, bar.y / 2}, COLOUR(0x70DCB4));
    draw_frame(out, &screens->glow,
               (Placement){tip.at, 0, {0.7F, 0.7F}, COLOUR(0x70DCB4), BLEND_ADD});

    char words[64];
    snprintf(words, sizeof words, done > 0 && done < 1 ? "%s  %d%%" : "%s", boot_step(cabinet),
             (int)(done * 100));
    draw_text(out, words, below(centre, 136), &(TextStyle){fonts->label, 40, .colour = MIST});
}

static void draw_halt(const Screens *screens, const FaultNote *note, bool over_game, DrawList *out)
{
    const Fonts *fonts = screens->fonts;
    const FaultInfo *info = &FAULTS[note->fault];
    const Pose centre = {CENTRE, 0};
    const float width = 1180;
    if (over_game) {
        fill(out, centre, STAGE, colour_fade(DEEP, 0.55F));
        /* For the players on each side. */
        for (int side = 0; side < 2; side++) {
            draw_text(out, "Please call the attendant. Your credits and tickets are safe.",
                      below((Pose){CENTRE, PI * (float)side}, 262),
                      &(TextStyle){fonts->label, 46, WHITE, .outline = DEEP});
        }
    }
    draw_card(out, centre, (Vec2){width + 80, 360}, ALARM);
    fill(out, below(centre, -130), (Vec2){width + 80, 100}, ALARM);
    char heading[96];
    snprintf(heading, sizeof heading, "%s   %s", info->code, info->title);
    draw_text(out, heading, below(centre, -131),
              &(TextStyle){fonts->heavy, 60, WHITE, .max_width = width});
    draw_text(out, info->remedy, below(centre, -6),
              &(TextStyle){fonts->plain, 36, GOLD, .max_width = width});
    draw_text(out, note->detail, below(centre, 62),
              &(TextStyle){fonts->plain, 26, MIST, .max_width = width});
    draw_text(out, "Play goes on by itself once this is mended.", below(centre, 128),
              &(TextStyle){fonts->label, 28, .colour = colour_fade(MIST, 0.7F)});
}

static void draw_strip(const Screens *screens, Pose pose, const char *words, float size, Colour rim,
                       DrawList *out)
{
    const TextStyle style = {screens->fonts->label, size, WHITE, .max_width = size * 40};
    draw_card(out, pose, (Vec2){font_measure(words, &style) + size, size * 1.5F}, rim);
    draw_text(out, words, pose, &style);
}

static void draw_seat_faults(const Screens *screens, const Cabinet *cabinet, DrawList *out)
{
    const uint8_t seat_count = cabinet->session.head.seat_count;
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        Pose pose = below(table_pose(seat_count, seat), -262);
        for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
            if (FAULTS[fault].reach == FAULT_AT_SEAT &&
                alarms_stand_at(&cabinet->alarms, fault, seat)) {
                char words[96];
                snprintf(words, sizeof words, "%s  %s", FAULTS[fault].code, FAULTS[fault].title);
                draw_strip(screens, pose, words, 26, ALARM, out);
                pose = below(pose, -50);
            }
        }
    }
}

static void draw_banners(const Screens *screens, const Cabinet *cabinet, DrawList *out)
{
    const Alarms *alarms = &cabinet->alarms;
    Pose pose = {CENTRE, 0};
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const FaultInfo *info = &FAULTS[fault];
        if ((info->reach == FAULT_BANNER && alarms->places[fault]) ||
            (alarms->notice_ticks > 0 && alarms->notice == fault)) {
            char words[192];
            snprintf(words, sizeof words, "%s  %s.  %s", info->code, info->title, info->remedy);
            draw_strip(screens, pose, words, 32, ALARM, out);
            pose = below(pose, 62);
        }
    }
    if (cabinet->till.service_credits > 0) {
        draw_strip(screens, pose, "Service credit: press fire at the seat that is to have it", 32,
                   GOLD, out);
    }
}

void screens_draw(Screens *screens, Cabinet *cabinet, DrawList *out)
{
    const Session *session = &cabinet->session;
    const bool in_game = cabinet->started && session->game;
    const Fault halting = alarms_halting(&cabinet->alarms);
    screens->frames_drawn++;
    if (in_game) {
        session->type->draw(session->game, out);
        draw_seat_faults(screens, cabinet, out);
        draw_banners(screens, cabinet, out);
    } else {
        draw_water(screens, out);
    }
    if (cabinet->started && halting != FAULT_COUNT) {
        draw_halt(screens, &cabinet->alarms.newest[halting], in_game, out);
    } else if (!in_game) {
        draw_boot(screens, cabinet, out);
    }
}
