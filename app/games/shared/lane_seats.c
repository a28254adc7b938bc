#include "app/games/shared/lane_seats.h"

#include "app/games/shared/table.h"

enum {
    PANEL_WIDTH = 420,
    PANEL_DEPTH = 66,
    GAP = 4,         /* on each side of a lane */
    FULL_SIZE = 100, /* sizes are in per cent, so every build finds the same */
    LEAST_FREE = 45, /* a free lane that would be smaller is not shown beside those in play */
    WORTH_IT = 106,  /* what a less plain layout must come to, against a plainer one's 100 */
};

typedef struct Box {
    Vec2 least;
    Vec2 most;
} Box;

/* One way of laying the lanes, by seat. */
typedef struct Layout {
    uint8_t seat_count;
    LaneShape shape;
    bool is_compact;
    uint16_t aside; /* a mask of those that lie to their seat's right, past the lane of the seat
                       opposite */
    uint32_t sizes[SEAT_LIMIT];
} Layout;

static Box box_at(Pose seat, Vec2 corner, Vec2 other)
{
    const Vec2 a = pose_place(seat, corner);
    const Vec2 b = pose_place(seat, other);
    /* Half a pixel less, so that boxes may touch. */
    return (Box){{fminf(a.x, b.x) + 0.5F, fminf(a.y, b.y) + 0.5F},
                 {fmaxf(a.x, b.x) - 0.5F, fmaxf(a.y, b.y) - 0.5F}};
}

static bool overlap(Box a, Box b)
{
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

/* Half of the lane's size with its gap, and its middle in its seat's frame. */
static Vec2 half_of(const Layout *layout, uint32_t size)
{
    const float scale = (float)size / FULL_SIZE;
    return (Vec2){layout->shape.width * scale / 2 + GAP, layout->shape.height * scale / 2 + GAP};
}

static Vec2 middle_of(const Layout *layout, uint8_t seat, uint32_t size)
{
    const Vec2 half = half_of(layout, size);
    return (Vec2){layout->aside >> seat & 1 ? half.x : 0, -PANEL_DEPTH - half.y};
}

static Box box_of(const Layout *layout, uint8_t seat, uint32_t size)
{
    const Vec2 middle = middle_of(layout, seat, size);
    const Vec2 half = half_of(layout, size);
    return box_at(table_pose(layout->seat_count, seat), vec2_subtract(middle, half),
                  vec2_add(middle, half));
}

static bool fits(const Layout *layout, uint8_t seat, uint32_t size)
{
    const Box box = box_of(layout, seat, size);
    bool is_clear = box.least.x >= 0 && box.least.y >= 0 && box.most.x <= STAGE_WIDTH &&
                    box.most.y <= STAGE_HEIGHT;
    for (uint8_t other = 0; is_clear && other < layout->seat_count; other++) {
        const Box panel =
            box_at(table_pose(layout->seat_count, other), (Vec2){-PANEL_WIDTH / 2.0F, -PANEL_DEPTH},
                   (Vec2){PANEL_WIDTH / 2.0F, 0});
        is_clear = other == seat || !(overlap(box, panel) ||
                                      (layout->sizes[other] > 0 &&
                                       overlap(box, box_of(layout, other, layout->sizes[other]))));
    }
    return is_clear;
}

/* They all grow together. Each stops when it meets something, and two that meet stop alike. */
static void grow(Layout *layout, uint16_t seats)
{
    for (uint32_t size = 1; seats && size <= FULL_SIZE; size++) {
        Layout next = *layout;
        for (uint8_t seat = 0; seat < layout->seat_count; seat++) {
            next.sizes[seat] += seats >> seat & 1;
        }
        for (uint8_t seat = 0; seat < layout->seat_count; seat++) {
            if (seats >> seat & 1 && fits(&next, seat, size)) {
                layout->sizes[seat] = size;
            } else {
                seats &= (uint16_t) ~(1U << seat);
            }
        }
    }
}

/* Those of `seats` that face another of them across the table's width. */
static uint16_t facing_pairs(uint8_t seat_count, uint16_t seats)
{
    uint16_t paired = 0;
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        for (uint8_t other = 0; seats >> seat & 1 && other < seat_count; other++) {
            if (other != seat && seats >> other & 1 &&
                table_pose(seat_count, seat).at.x == table_pose(seat_count, other).at.x) {
                paired |= (uint16_t)(1U << seat);
            }
        }
    }
    return paired;
}

/* The smallest lane counts most. */
static uint32_t merit_of(const Layout *layout, uint16_t seats)
{
    uint32_t least = FULL_SIZE;
    uint32_t sum = 0;
    uint32_t count = 0;
    for (uint8_t seat = 0; seat < layout->seat_count; seat++) {
        if (seats >> seat & 1) {
            least = layout->sizes[seat] < least ? layout->sizes[seat] : least;
            sum += layout->sizes[seat];
            count++;
        }
    }
    return 3 * least * count + sum;
}

/* Tries whole lanes and compact ones, each straight ahead and past the one opposite. */
static Layout best_layout(const Lanes *lanes, uint16_t seats)
{
    Layout best = {0};
    for (unsigned way = 0; way < 4; way++) {
        Layout layout = {lanes->seat_count, way / 2 ? lanes->shape : LANE_SHAPE_FULL, way / 2,
                         .aside = way % 2 ? facing_pairs(lanes->seat_count, seats) : 0};
        grow(&layout, seats);
        if (way == 0 || 100 * merit_of(&layout, seats) >= WORTH_IT * merit_of(&best, seats)) {
            best = layout;
        }
    }
    return best;
}

void lane_seats_lay_out(Lanes *lanes, uint16_t seated)
{
    /* A free lane shows at the seat of its own number, while that has no other. */
    uint16_t idle = 0;
    for (uint8_t i = 0; i < lanes->count; i++) {
        idle |= (uint16_t)(lanes->items[i].state == LANE_FREE ? 1U << i & ~seated : 0);
    }
    Layout layout = best_layout(lanes, seated ? seated : idle);
    if (seated) {
        layout.aside |= layout.aside ? facing_pairs(lanes->seat_count, idle) : 0;
        grow(&layout, idle);
    }
    for (uint8_t i = 0; i < lanes->count; i++) {
        Lane *lane = &lanes->items[i];
        const bool is_free = lane->state == LANE_FREE;
        const uint8_t seat = is_free ? i : lane->seat;
        const bool is_hidden = is_free && !lane->ticks_in_place &&
                               (!(idle >> i & 1) || (seated && layout.sizes[seat] < LEAST_FREE));
        const uint32_t size = is_hidden ? 0 : layout.sizes[seat];
        const Pose pose = table_pose(lanes->seat_count, seat);
        const Vec2 at = pose_place(pose, middle_of(&layout, seat, size));
        /* On whole pixels, where it draws fastest. */
        lane->rest = (LanePlace){
            {{roundf(at.x), roundf(at.y)}, pose.angle}, (float)size / FULL_SIZE, layout.is_compact};
    }
}
