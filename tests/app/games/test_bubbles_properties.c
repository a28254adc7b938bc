/* Random shots on every level and on endless boards, each checked against plain geometry.
 * REEF_SHOTS sets how many. */
#include "app/games/bubbles/solver.h"
#include "app/games/bubbles/turn.h"
#include "tests/app/games/bubbles_simulation.h"

typedef struct Seen {
    uint32_t pops, drops, pushes, bounces, losses, specials, arrivals;
} Seen;

static bool exists(const Board *board, int cell)
{
    return board_cell(board, cell / BOARD_COLUMNS, cell % BOARD_COLUMNS) != NO_CELL;
}

/* The cell whose centre is nearest. */
static BoardCell nearest_cell(const Board *board, Vec2 at)
{
    /* The nearest cell is in one of the two rows that the point lies between. */
    const int upper = (int)clamp((at.y - BUBBLE_RADIUS) / ROW_PITCH, 0, BOARD_ROWS - 1);
    BoardCell cells[2];
    float distances[2];
    for (int i = 0; i < 2; i++) {
        const float across = at.x / (2 * BUBBLE_RADIUS) -
                             (board_row_width(board, upper + i) < BOARD_COLUMNS ? 0.5F : 0);
        const int last = board_row_width(board, upper + i) - 1;
        cells[i] = board_cell(board, upper + i, (int)clamp(across, 0, (float)last));
        distances[i] = vec2_length(vec2_subtract(board_centre(board, cells[i]), at));
    }
    return cells[distances[1] < distances[0]];
}

static float apart(const Board *board, int one, int other)
{
    return vec2_length(
        vec2_subtract(board_centre(board, (BoardCell)one), board_centre(board, (BoardCell)other)));
}

/* Whether two cells touch, by their distance alone: worked out once for each kind of top row. */
static bool touch(const Board *board, int one, int other)
{
    static bool table[2][CELL_COUNT][CELL_COUNT];
    static bool known[2];
    for (int i = 0; !known[board->short_top] && i < CELL_COUNT * CELL_COUNT; i++) {
        const int a = i / CELL_COUNT;
        const int b = i % CELL_COUNT;
        const bool pair = a != b && exists(board, a) && exists(board, b);
        assert_true(!pair || apart(board, a, b) > 2 * BUBBLE_RADIUS - 0.01F);
        table[board->short_top][a][b] = pair && apart(board, a, b) < 2 * BUBBLE_RADIUS + 0.01F;
    }
    known[board->short_top] = true;
    return table[board->short_top][one][other];
}

/* Marks, until nothing changes, each bubble of `kinds` that touches a marked one of `sources`. */
static int grow(const Board *board, bool *marks, unsigned sources, unsigned kinds)
{
    int added = 0;
    for (int before = -1; before != added;) {
        before = added;
        for (int a = 0; a < CELL_COUNT; a++) {
            for (int b = 0; marks[a] && sources >> board->bubbles[a] & 1 && b < CELL_COUNT; b++) {
                if (!marks[b] && kinds >> board->bubbles[b] & 1 && touch(board, a, b)) {
                    marks[b] = true;
                    added++;
                }
            }
        }
    }
    return added;
}

enum { ANY = (1 << BUBBLE_KINDS) - 2, TRIGGERED = 1 << BUBBLE_BOMB | 1 << BUBBLE_FREEZE };

static void brute_pops(const Board *board, BoardCell shot, bool *pops)
{
    for (unsigned colour = 1; colour <= COLOUR_COUNT; colour++) {
        const unsigned kinds = 1U << colour | 1U << BUBBLE_RAINBOW;
        bool group[CELL_COUNT] = {0};
        group[shot] = true;
        const bool enough = 1 + grow(board, group, kinds, kinds) >= 3;
        for (int cell = 0; cell < CELL_COUNT; cell++) {
            pops[cell] = pops[cell] || (enough && group[cell]);
        }
    }
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        pops[cell] = pops[cell] || (TRIGGERED >> board->bubbles[cell] & 1 &&
                                    (cell == shot || touch(board, shot, cell)));
    }
    while (grow(board, pops, ANY, TRIGGERED) + grow(board, pops, 1 << BUBBLE_BOMB, ANY) > 0) {
    }
}

/* Returns whether any colour hangs. */
static bool brute_hanging(const Board *board, bool *hanging)
{
    for (int cell = 0; cell < BOARD_COLUMNS; cell++) {
        hanging[cell] = board->bubbles[cell] != BUBBLE_NONE;
    }
    grow(board, hanging, ANY, ANY);
    bool colour = false;
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        colour = colour || (hanging[cell] && bubble_is_colour(board->bubbles[cell]));
    }
    return colour;
}

static void check_board(const Board *board)
{
    bool hanging[CELL_COUNT] = {0};
    brute_hanging(board, hanging);
    for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
        const bool full = board->bubbles[cell] != BUBBLE_NONE;
        assert_int_equal(full, hanging[cell]);
        if (!exists(board, cell)) {
            assert_false(full);
            continue;
        }
        assert_int_equal(nearest_cell(board, board_centre(board, cell)), cell);
        assert_false(full && board_is_blocked(board, cell));
        BoardCell around[NEIGHBOUR_LIMIT];
        const size_t count = (size_t)board_neighbours(board, cell, around);
        bool agrees = true;
        for (BoardCell other = 0; other < CELL_COUNT; other++) {
            agrees = agrees && (memchr(around, other, count) != NULL) == touch(board, other, cell);
        }
        assert_true(agrees);
    }
}

/* Creeps along the flight: it must never be inside anything. */
static void check_trajectory(const Board *board, const Trajectory *trajectory)
{
    for (int step = 0; (float)step * 13 < trajectory->length; step++) {
        const Vec2 at = trajectory_place(trajectory, (float)step * 13, NULL);
        const BoardCell cell = nearest_cell(board, at);
        assert_true(fabsf(at.x - BOARD_WIDTH / 2.0F) < BOARD_WIDTH / 2.0F - BUBBLE_RADIUS + 0.1F);
        assert_true(at.y > BUBBLE_RADIUS - 0.1F);
        assert_true(board->bubbles[cell] == BUBBLE_NONE ||
                    vec2_length(vec2_subtract(at, board_centre(board, cell))) >
                        1.69F * BUBBLE_RADIUS);
        for (uint8_t i = 0; i < board->bumper_count; i++) {
            const Vec2 gap = vec2_subtract(at, bumper_nearest(board->bumpers[i], at));
            assert_true(vec2_length(gap) > BUBBLE_RADIUS + BUMPER_RADIUS - 0.1F);
        }
    }
}

static void check_push(const Board *before, const Board *after)
{
    assert_int_equal(board_row_width(after, 0), board_row_width(before, 1));
    for (int a = 0; a < CELL_COUNT - BOARD_COLUMNS; a++) {
        assert_int_equal(after->bubbles[a + BOARD_COLUMNS], before->bubbles[a]);
        for (int b = 0; before->bubbles[a] != BUBBLE_NONE && b < a; b++) {
            assert_int_equal(touch(after, a + BOARD_COLUMNS, b + BOARD_COLUMNS),
                             touch(before, a, b));
        }
    }
}

/* Replays a turn's events on a board of its own, which must stay the round's. */
typedef struct BoardModel {
    Board board;
    BoardCell guided;
    bool pops[CELL_COUNT];
    bool drops[CELL_COUNT];
} BoardModel;

static void land(BoardModel *model, const BubblesEvent *event)
{
    const BoardCell cell = nearest_cell(&model->board, event->at);
    assert_int_equal(cell, model->guided);
    assert_int_equal(model->board.bubbles[cell], BUBBLE_NONE);
    model->board.bubbles[cell] = event->bubble;
    brute_pops(&model->board, cell, model->pops);
    Board rest = model->board;
    for (int i = 0; i < CELL_COUNT; i++) {
        rest.bubbles[i] = model->pops[i] ? BUBBLE_NONE : rest.bubbles[i];
    }
    bool hanging[CELL_COUNT] = {0};
    const bool any_colour = brute_hanging(&rest, hanging);
    for (int i = 0; i < CELL_COUNT; i++) {
        model->drops[i] = rest.bubbles[i] != BUBBLE_NONE && !(hanging[i] && any_colour);
    }
}

static void follow(BoardModel *model, const Round *round, const BubblesEvent *event, Seen *seen)
{
    const BoardCell cell = nearest_cell(&model->board, event->at);
    if (event->kind == BUBBLES_EVENT_STICK) {
        land(model, event);
    } else if (event->kind == BUBBLES_EVENT_LOST) {
        assert_int_equal(model->guided, NO_CELL);
    } else if (event->kind == BUBBLES_EVENT_POP || event->kind == BUBBLES_EVENT_DROP) {
        bool *due = event->kind == BUBBLES_EVENT_POP ? model->pops : model->drops;
        assert_true(due[cell]);
        due[cell] = false;
        model->board.bubbles[cell] = BUBBLE_NONE;
    } else if (event->kind == BUBBLES_EVENT_PUSH) {
        check_push(&model->board, &round->board);
        model->board = round->board;
    } else if (event->kind == BUBBLES_EVENT_ARRIVAL) {
        assert_int_equal(model->board.bubbles[cell], BUBBLE_NONE);
        model->board.bubbles[cell] = event->bubble;
    }
    seen->pops += event->kind == BUBBLES_EVENT_POP;
    seen->specials += event->kind == BUBBLES_EVENT_POP && !bubble_is_colour(event->bubble);
    seen->drops += event->kind == BUBBLES_EVENT_DROP;
    seen->pushes += event->kind == BUBBLES_EVENT_PUSH;
    seen->bounces += event->kind == BUBBLES_EVENT_BOUNCE;
    seen->losses += event->kind == BUBBLES_EVENT_LOST;
    seen->arrivals += event->kind == BUBBLES_EVENT_ARRIVAL;
}

static void shoot(Round *round, Random *random, Seen *seen)
{
    static BubblesEvents events;
    const Palette palette = board_palette(&round->board);
    assert_true(round->loaded > COLOUR_COUNT || palette >> round->loaded & 1);
    assert_true(round->next > COLOUR_COUNT || palette >> round->next & 1);
    if (random_chance(random, 0.08F)) {
        round->loaded = (Bubble)(BUBBLE_BOMB + random_below(random, 3));
    }
    round->incoming += random_chance(random, 0.05F) ? 3 : 0;
    round->aim = random_chance(random, 0.15F)
                     ? solver_plan(round).aim - 1
                     : AIM_LEAST + (int)random_below(random, AIM_MOST - AIM_LEAST);
    turn_tick(round, BUTTON_LEFT, 0, &events);
    check_trajectory(&round->board, &round->trajectory);

    BoardModel model = {.board = round->board, .guided = round->trajectory.cell};
    for (uint8_t mash = BUTTON_FIRE;
         mash == BUTTON_FIRE || (round->turn != TURN_AIMING && round->result == RESULT_NONE);
         mash = (uint8_t)(random_below(random, BUTTON_ALL) | BUTTON_COLLECT)) {
        events.count = 0;
        turn_tick(round, mash, mash, &events);
        for (uint32_t i = 0; i < events.count; i++) {
            follow(&model, round, &events.items[i], seen);
        }
    }
    assert_null(memchr(model.pops, true, CELL_COUNT));
    assert_null(memchr(model.drops, true, CELL_COUNT));
    assert_memory_equal(model.board.bubbles, round->board.bubbles, CELL_COUNT);
    check_board(&round->board);
}

static void every_shot_agrees_with_plain_geometry(void **state)
{
    BubblesRules *rules = bubbles_rules(state);
    const uint32_t wanted = bubbles_effort("REEF_SHOTS", 4000);
    Random random = random_seeded(8, 0);
    Seen seen = {0};
    for (uint32_t shots = 0, game = 0; shots < wanted; game++) {
        const BubblesLevel level = game % 4 == 3
                                       ? rows_endless_level(&rules->tuning, &random)
                                       : rules->levels[(game - game / 4) % rules->level_count];
        rules->tuning.speed = game % 3 == 0 ? 100000 : random_between(&random, 300, 6000);
        Round round = turn_begin_round(rules, DIFFICULTY_HARD, &level, random_seeded(game, 1));
        while (round.result == RESULT_NONE && round.shots < 80) {
            shoot(&round, &random, &seen);
        }
        shots += round.shots;
    }
    print_message("%u shots: %u pops, %u of specials, %u drops, %u pushes, %u bounces, %u lost\n",
                  wanted, seen.pops, seen.specials, seen.drops, seen.pushes, seen.bounces,
                  seen.losses);
    assert_true(seen.pops && seen.specials && seen.drops && seen.pushes && seen.bounces &&
                seen.losses && seen.arrivals);
}

static void an_opening_has_no_three_of_a_colour_touching(void **state)
{
    const BubblesRules *rules = bubbles_rules(state);
    Random random = random_seeded(9, 0);
    for (int trial = 0; trial < 2000; trial++) {
        const Board board = rows_endless_level(&rules->tuning, &random).board;
        assert_int_equal(board_depth(&board), rules->tuning.opening_rows);
        for (BoardCell cell = 0; cell < CELL_COUNT; cell++) {
            assert_true(board.bubbles[cell] == BUBBLE_NONE ||
                        board_group(&board, cell, board.bubbles[cell]).count < 3);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shot_agrees_with_plain_geometry),
        cmocka_unit_test(an_opening_has_no_three_of_a_colour_touching),
    };
    return cmocka_run_group_tests(tests, bubbles_load, game_sim_unload);
}
