/* A shot's whole way, worked out at once by sweeping it against everything, so that no speed can
 * tunnel. The guide, the bots and the shot itself all use this. */
#pragma once

#include "app/games/bubbles/board.h"

enum {
    /* An aim is in half degrees from the player's right. */
    AIM_LEAST = 20,
    AIM_UP = 180,
    AIM_MOST = 340,
    TRAJECTORY_POINT_LIMIT = 40,
    BOARD_FLOOR = 668,
};

#define LAUNCHER ((Vec2){BOARD_WIDTH / 2.0F, BOARD_FLOOR})

typedef struct Trajectory {
    Vec2 points[TRAJECTORY_POINT_LIMIT]; /* its start, each bounce, and where it stops */
    uint8_t count;
    float length;
    BoardCell cell; /* where it lands; NO_CELL if it is lost */
} Trajectory;

/* A unit vector. */
Vec2 aim_heading(int aim);

Trajectory trajectory_trace(const Board *board, Vec2 start, Vec2 heading);

static inline Trajectory trajectory_of_aim(const Board *board, int aim)
{
    return trajectory_trace(board, LAUNCHER, aim_heading(aim));
}

/* The place `distance` along it, and in `bounces` how many lie behind; that may be NULL. */
Vec2 trajectory_place(const Trajectory *trajectory, float distance, uint8_t *bounces);
