#include <stdio.h>

#include "app/games/fishing/draw.h"

enum { CIRCLE_SIDES = 12, PATH_STEP = 48 };

static void draw_circle(Vec2 at, float radius, Colour colour, DrawList *out)
{
    Vec2 from = {at.x + radius, at.y};
    for (int side = 1; side <= CIRCLE_SIDES; side++) {
        Vec2 to = pose_place((Pose){at, 2 * PI * (float)side / CIRCLE_SIDES}, (Vec2){radius, 0});
        draw_between(NULL, 0, from, to, 2, colour, out);
        from = to;
    }
}

/* Each cell is the redder, the more fish it lists. */
static void draw_cells(const FishGrid *grid, DrawList *out)
{
    for (int row = 0; row < GRID_ROWS; row++) {
        for (int column = 0; column < GRID_COLUMNS; column++) {
            const uint32_t *starts = &grid->starts[row * GRID_COLUMNS + column];
            const Pose middle = {
                {((float)column + 0.5F) * GRID_CELL, ((float)row + 0.5F) * GRID_CELL}, 0};
            draw_bar(middle, (Vec2){GRID_CELL - 2, GRID_CELL - 2},
                     colour_fade(BUILT_IN_LOOKS.bad,
                                 fminf(0.5F, 0.08F * (float)(starts[1] - starts[0]))),
                     out);
        }
    }
}

/* What is left of it. */
static void draw_course(const FishingWorld *world, const FishingPresentation *presentation,
                        const Fish *fish, DrawList *out)
{
    const FishingRules *rules = world->rules;
    Vec2 from = fish->pose.at;
    for (Course course = fish->course; course.progress < rules->baked[course.path].span;) {
        course.progress += PATH_STEP;
        const Vec2 to = course_pose(rules, &course).at;
        draw_between(NULL, 0, from, to, 2, colour_fade(BUILT_IN_LOOKS.highlight, 0.6F), out);
        from = to;
    }
    draw_text(out, rules->paths.paths[fish->course.path].name,
              (Pose){vec2_add(fish->pose.at, (Vec2){0, -22}), 0},
              &(TextStyle){presentation->fonts->label, 18, BUILT_IN_LOOKS.highlight,
                           .outline = BUILT_IN_LOOKS.outline});
}

void draw_debug(const FishingWorld *world, const FishingPresentation *presentation, DrawList *out)
{
    const FishingRules *rules = world->rules;
    const FishList *fish_list = &world->sea.fish;
    draw_cells(&world->sea.grid, out);
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        if (fish->gone || !fish_may_show(rules, fish)) {
            continue;
        }
        float scale = 1;
        const Hitbox *hitbox = fish_hitbox(rules, fish, &scale);
        for (const Circle *circle = hitbox->circles; circle < hitbox->circles + hitbox->count;
             circle++) {
            draw_circle(pose_place(fish->pose, vec2_scale(circle->at, scale)),
                        circle->radius * scale, BUILT_IN_LOOKS.good, out);
        }
        if (fish->motion == MOTION_PATH) {
            draw_course(world, presentation, fish, out);
        }
        char hit_points[16];
        snprintf(hit_points, sizeof hit_points, "%u", fish->hit_points);
        draw_text(
            out, hit_points, (Pose){fish->pose.at, 0},
            &(TextStyle){presentation->fonts->heavy, 18, WHITE, .outline = BUILT_IN_LOOKS.outline});
    }
    for (uint32_t i = 0; i < world->bullets.count; i++) {
        draw_circle(world->bullets.items[i].at, rules->tuning.bullet_radius, WHITE, out);
    }
}
