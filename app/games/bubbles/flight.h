/* A shot's whole way, worked out at once by sweeping it against everything, so that no speed can
 * tunnel. The guide, the bots and the shot itself all use this. */
#pragma once

#include "app/games/bubbles/board.h"

enum {
    /* An aim is in half degrees from the player's right. */
    AIM_LEAST = 20,
    AIM_UP = 180,
    AIM_MOST = 340,
    FLIGHT_POINT_LIMIT = 40,
    BOARD_FLOOR = 668,
};

#define LAUNCHER ((Vec2){BOARD_WIDTH / 2.0F, BOARD_FLOOR})

typedef struct Flight {
    Vec2 points[FLIGHT_POINT_LIMIT]; /* its start, each bounce, and where it stops */
    uint8_t count;
    float length;
    Cell cell; /* where it lands; NO_CELL if it is lost */
} Flight;

/* A unit vector. */
Vec2 aim_heading(int aim);

Flight flight_trace(const Board *board, Vec2 start, Vec2 heading);

static inline Flight flight_of_aim(const Board *board, int aim)
{
    return flight_trace(board, LAUNCHER, aim_heading(aim));
}

/* The place `distance` along it, and in `bounces` how many lie behind; that may be NULL. */
Vec2 flight_place(const Flight *flight, float distance, uint8_t *bounces);
