#include "paths/lib/advice.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/memory.h"
#include "common/base/text.h"

/* A turn is measured over this many steps, so that rounded handles at a node make no false one. */
enum { STEP = 2, WINDOW = 12, STEP_LIMIT = 100000 };

static const float CUSP_ANGLE = RADIANS(25);

static const struct {
    const char *kind;
    float radius;
} TURNS[] = {{"small", 40}, {"medium", 120}, {"large", 250}, {"boss", 350}};

float path_turn_of_kind(const char *kind)
{
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        if (text_is(kind, TURNS[i].kind)) {
            return TURNS[i].radius;
        }
    }
    return TURNS[0].radius;
}

float path_turn_needed(const Path *path)
{
    float radius = TURNS[0].radius;
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        /* The table rises, so the largest fish that may take the path has the last word. */
        if (path_suits(path, TURNS[i].kind)) {
            radius = TURNS[i].radius;
        }
    }
    return radius;
}

PRINTF_LIKE(4)
static void add(AdviceList *list, AdviceKind kind, Vec2 at, const char *format, ...)
{
    if (list->count < ADVICE_LIMIT) {
        Advice *advice = &list->items[list->count++];
        *advice = (Advice){.kind = kind, .at = at};
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(advice->text, sizeof advice->text, format, arguments);
        va_end(arguments);
    }
}

static bool on_stage(Vec2 at)
{
    return at.x >= 0 && at.x <= STAGE_WIDTH && at.y >= 0 && at.y <= STAGE_HEIGHT;
}

/* A stretch that turns too tightly throughout, with its worst place. */
typedef struct Bend {
    float radius;
    Vec2 at;
    float jump; /* its greatest turn in one step */
    Vec2 jump_at;
} Bend;

static void end_bend(AdviceList *list, Bend *bend, float least_radius)
{
    if (bend->jump >= CUSP_ANGLE) {
        add(list, ADVICE_CUSP, bend->jump_at,
            "has a cusp at (%.0f, %.0f), where fish will snap round", bend->jump_at.x,
            bend->jump_at.y);
    } else if (bend->radius < least_radius) {
        add(list, ADVICE_TIGHT_TURN, bend->at,
            "turns too tightly at (%.0f, %.0f): the radius is %.0f pixels, and its fish need %.0f",
            bend->at.x, bend->at.y, floorf(bend->radius), least_radius);
    }
    *bend = (Bend){.radius = INFINITY};
}

static void find_bends(AdviceList *list, const BakedPath *path, float least_radius)
{
    const float step = fmaxf(STEP, path->length / STEP_LIMIT);
    /* A ring of the latest poses, in which the one after the newest is the oldest. */
    Pose poses[WINDOW + 1];
    for (size_t i = 0; i <= WINDOW; i++) {
        poses[i] = path_pose_at(path, 0);
    }
    Bend bend = {.radius = INFINITY};
    for (size_t i = 1; (float)(i - 1) * step < path->length; i++) {
        const Pose last = poses[(i - 1) % COUNT_OF(poses)];
        const Pose behind = poses[(i + 1) % COUNT_OF(poses)];
        const Pose pose = poses[i % COUNT_OF(poses)] = path_pose_at(path, (float)i * step);
        const float jump = fabsf(angle_wrap(pose.angle - last.angle));
        const float turn = fmaxf(fabsf(angle_wrap(pose.angle - behind.angle)), 1e-6F);
        /* An arc's radius is its length over its angle. */
        const float radius = WINDOW * step / turn;
        /* Nobody sees what a fish does off the stage. */
        if (!on_stage(pose.at) || (radius >= least_radius && jump < CUSP_ANGLE)) {
            end_bend(list, &bend, least_radius);
            continue;
        }
        if (radius < bend.radius) {
            bend.radius = radius;
            /* The turn was measured over the window, so its place is the window's middle. */
            bend.at = path_pose_at(path, ((float)i - WINDOW / 2.0F) * step).at;
        }
        if (jump > bend.jump) {
            bend.jump = jump;
            bend.jump_at = pose.at;
        }
    }
    end_bend(list, &bend, least_radius);
}

bool path_enters_stage(const BakedPath *path)
{
    const float step = fmaxf(STEP, path->length / STEP_LIMIT);
    for (size_t i = 0; (float)i * step < path->length + step; i++) {
        if (on_stage(path_pose_at(path, (float)i * step).at)) {
            return true;
        }
    }
    return false;
}

AdviceList path_advise(const BakedPath *path, float least_radius)
{
    AdviceList list = {0};
    if (!path_enters_stage(path)) {
        const Vec2 at = path_pose_at(path, 0).at;
        add(&list, ADVICE_OFF_STAGE, at,
            "never enters the stage, so nobody will see its fish; it starts at (%.0f, %.0f)", at.x,
            at.y);
    }
    for (int end = 0; end < 2; end++) {
        const Vec2 at = path_pose_at(path, end ? path->length : 0).at;
        if (on_stage(at)) {
            add(&list, ADVICE_END_ON_SCREEN, at,
                "%s on screen, at (%.0f, %.0f), so fish will swim straight %s",
                end ? "ends" : "starts", at.x, at.y, end ? "on from there" : "in to there");
        }
    }
    find_bends(&list, path, least_radius);
    return list;
}
