#include "app/games/ski/line.h"

#include "app/games/shared/counters.h"

/* Each outweighs all that a segment can hold of the one before. */
enum { TURN_COST = 1, PICKUP_WORTH = 100, GATE_WORTH = 100 * PICKUP_WORTH, START_WORTH = 99 };

/* The best way to be settled in one lane of one cell. Cells count from 1 here, and 0 is the snow
 * before the segment. */
typedef struct Foothold {
    uint32_t worth; /* 0 if there is no way */
    uint32_t from;  /* the cell of the foothold before */
    LineMove move;
} Foothold;

typedef struct Search {
    const Segment *segment;
    Foothold footholds[SEGMENT_LIMIT + 1][2];
} Search;

static ItemKind kind_at(const Segment *segment, uint32_t cell, size_t lane)
{
    return cell > 0 ? segment->cells[cell - 1].kinds[lane] : ITEM_NONE;
}

static uint32_t worth_of(ItemKind kind)
{
    if (kind == ITEM_GATE) {
        return GATE_WORTH;
    }
    return kind == ITEM_NONE || item_is_obstacle(kind) ? 0 : PICKUP_WORTH;
}

/* For a skier who comes to that cell on the snow. A ramp carries them on. */
static void arrive(Search *search, uint32_t cell, size_t lane, Foothold way)
{
    const Segment *segment = search->segment;
    const ItemKind kind = kind_at(segment, cell, lane);
    const uint32_t last = kind == ITEM_RAMP ? lesser(cell + JUMP_CELLS, segment->count) : cell;
    for (uint32_t passed = cell; passed <= last; passed++) {
        way.worth += worth_of(kind_at(segment, passed, lane));
    }
    if (!item_is_obstacle(kind) && way.worth > search->footholds[last][lane].worth) {
        search->footholds[last][lane] = way;
    }
}

/* A turning skier is in both lanes, so the cells between must have nothing to hit or fly off. */
static bool has_room_to_turn(const Segment *segment, uint32_t from, uint32_t to)
{
    bool has_room = to <= segment->count;
    for (uint32_t cell = from + 1; has_room && cell < to; cell++) {
        for (size_t lane = 0; lane < 2; lane++) {
            const ItemKind kind = kind_at(segment, cell, lane);
            has_room &= !item_is_obstacle(kind) && kind != ITEM_RAMP;
        }
    }
    return has_room;
}

/* Walks back from the better foothold of `cell`. */
static Line trace(const Search *search, uint32_t cell, uint32_t gap)
{
    uint8_t lane = search->footholds[cell][1].worth > search->footholds[cell][0].worth;
    Line line = {.count = cell, .gates = search->footholds[cell][lane].worth / GATE_WORTH};
    while (cell > 0) {
        const Foothold *way = &search->footholds[cell][lane];
        const uint32_t arrival = way->from + (way->move == LINE_TURN ? gap : 1);
        for (; cell > way->from; cell--) {
            const LineMove on_snow = cell < arrival ? LINE_TURN : LINE_STRAIGHT;
            line.cells[cell - 1] = (LineCell){lane, cell > arrival ? LINE_FLIGHT : on_snow};
        }
        lane ^= way->move == LINE_TURN;
    }
    return line;
}

Line line_find(const Segment *segment, uint32_t speed)
{
    const uint32_t gap = segment_gap(speed);
    /* It may begin in either lane, since the stream spaces the join. */
    Search search = {segment, {{{.worth = START_WORTH}, {.worth = START_WORTH}}}};
    uint32_t furthest = 0;
    for (uint32_t cell = 0; cell <= segment->count; cell++) {
        for (size_t lane = 0; lane < 2; lane++) {
            const uint32_t worth = search.footholds[cell][lane].worth;
            furthest = worth > 0 ? cell : furthest;
            if (worth > 0 && cell < segment->count) {
                arrive(&search, cell + 1, lane, (Foothold){worth, cell, LINE_STRAIGHT});
            }
            if (worth > 0 && has_room_to_turn(segment, cell, cell + gap)) {
                arrive(&search, cell + gap, !lane, (Foothold){worth - TURN_COST, cell, LINE_TURN});
            }
        }
    }
    return trace(&search, furthest, gap);
}

static bool explain(const Segment *segment, const Line *line, uint32_t speed, Error *error)
{
    const uint32_t cell = line->count + 1;
    const size_t lane = line->count > 0 ? line->cells[line->count - 1].lane : 0;
    const char *what = kind_at(segment, cell, lane) == ITEM_ROCK ? "rock" : "hazard";
    if (item_is_obstacle(kind_at(segment, cell, !lane))) {
        return error_set(error,
                         "cell %u: this %s cannot be passed; both lanes are blocked, and no ramp "
                         "can be reached in the %d cells before",
                         cell, what, JUMP_CELLS);
    }
    const uint32_t gap = segment_gap(speed);
    for (uint32_t other = cell - 1; other > 0 && cell - other < gap; other--) {
        if (item_is_obstacle(kind_at(segment, other, !lane))) {
            return error_set(error,
                             "cell %u: this %s cannot be passed after the one in cell %u; at "
                             "speed %u a change of lane takes %u cells",
                             cell, what, other, speed, gap);
        }
    }
    return error_set(error,
                     "cell %u: this %s cannot be passed so soon after a jump; at speed %u a change "
                     "of lane takes %u cells",
                     cell, what, speed, gap);
}

bool line_check(const Segment *segment, uint32_t speed, Error *error)
{
    if (segment->count == 0 || segment->count > SEGMENT_LIMIT) {
        return error_set(error, "a course has 1 to %d cells", SEGMENT_LIMIT);
    }
    for (uint32_t cell = 1; cell <= segment->count; cell++) {
        if (kind_at(segment, cell, 0) >= ITEM_KIND_COUNT ||
            kind_at(segment, cell, 1) >= ITEM_KIND_COUNT) {
            return error_set(error, "cell %u: it holds something unknown", cell);
        }
    }
    const Line line = line_find(segment, speed);
    return line.count == segment->count || explain(segment, &line, speed, error);
}
