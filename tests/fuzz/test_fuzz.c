/* Every fuzz target for a moment, with any compiler: its seeds, and seeded changes to them. */
#include <ctype.h>

#include "common/base/random.h"
#include "tests/fuzz/target.h"
#include "tests/support/test.h"

extern const FuzzTarget FUZZ_CABINET, FUZZ_CCTALK, FUZZ_CRYPTO, FUZZ_EFFECTS, FUZZ_ENCODERS,
    FUZZ_FRAMES, FUZZ_GAMES, FUZZ_IO, FUZZ_JVS, FUZZ_LEVELS, FUZZ_PACK, FUZZ_PATHS, FUZZ_PICTURES,
    FUZZ_PROJECT, FUZZ_RANKINGS, FUZZ_RECORDS, FUZZ_SOURCES;

typedef struct Trial {
    const FuzzTarget *target;
    unsigned rounds;
} Trial;

typedef enum Change { FLIP, EXTREME_BYTE, EXTREME_NUMBER, CUT, SPLICE, CHANGE_COUNT } Change;

enum { CHANGE_LIMIT = 3, SPAN_LIMIT = 40 };

static uint32_t below(Random *random, size_t limit)
{
    return limit > 0 ? random_below(random, (uint32_t)limit) : 0;
}

static void replace(Buffer *input, size_t at, size_t size, Bytes with)
{
    const size_t end = at + size < input->size ? at + size : input->size;
    Buffer changed = {0};
    buffer_add(&changed, input->data, at);
    buffer_add(&changed, with.data, with.size);
    buffer_add(&changed, input->data + end, input->size - end);
    buffer_free(input);
    *input = changed;
}

static void replace_number(Buffer *input, size_t at, Random *random)
{
    static const char *const NUMBERS[] = {"0",   "-1",    "1e-40", "0.001",     "1",
                                          "255", "65536", "1e38",  "4294967295"};
    while (at < input->size && !isdigit(input->data[at])) {
        at++;
    }
    replace(input, at, strspn(buffer_text(input) + at, "0123456789."),
            fuzz_text(NUMBERS[below(random, COUNT_OF(NUMBERS))]));
}

static void change(Buffer *input, const Buffer *other, Random *random)
{
    static const uint8_t BYTES[] = {0, 1, 0x7F, 0x80, 0xFF, '\n', '"', '#'};
    const size_t at = below(random, input->size);
    const size_t size = 1 + below(random, SPAN_LIMIT);
    const size_t from = below(random, other->size);
    const size_t left = other->size - from;
    switch ((Change)below(random, CHANGE_COUNT)) {
    case FLIP:
        replace(input, at, 1, (Bytes){&(uint8_t){(uint8_t)(input->data[at] ^ 1U << size % 8)}, 1});
        break;
    case EXTREME_BYTE:
        replace(input, at, 1, (Bytes){&BYTES[size % sizeof BYTES], 1});
        break;
    case EXTREME_NUMBER:
        replace_number(input, at, random);
        break;
    case CUT:
        replace(input, at, size % 4 == 0 ? input->size : size, fuzz_text(""));
        break;
    default:
        replace(input, at, 0, (Bytes){other->data + from, size < left ? size : left});
    }
}

/* From a block of exactly its size, so that the sanitizer sees a read of one byte more. */
static bool take(const FuzzTarget *target, const Buffer *input)
{
    uint8_t *exact = memcpy(memory_new(input->size, 1), input->data, input->size);
    const bool accepted = target->take((Bytes){exact, input->size});
    free(exact);
    return accepted;
}

static void run_trial(void **state)
{
    const Trial *trial = *state;
    Seeds seeds = {0};
    trial->target->prepare(&seeds);
    if (seeds.count == 0) {
        fail_test("the target has no seeds");
    }
    for (size_t i = 0; i < seeds.count; i++) {
        if (!take(trial->target, &seeds.items[i])) {
            fail_test("seed %zu is refused", i);
        }
    }
    Random random = random_seeded(1, 0);
    unsigned accepted = 0;
    for (unsigned round = 0; round < trial->rounds; round++) {
        const Buffer *seed = &seeds.items[round % seeds.count];
        Buffer input = {0};
        buffer_add(&input, seed->data, seed->size);
        for (uint32_t left = 1 + below(&random, CHANGE_LIMIT); left > 0; left--) {
            change(&input, &seeds.items[below(&random, seeds.count)], &random);
        }
        accepted += take(trial->target, &input);
        buffer_free(&input);
    }
    seeds_free(&seeds);
    /* Or else the changes reach only the first check, or none. */
    assert_in_range(accepted, 1, trial->rounds - 1);
}

int main(void)
{
    static Trial trials[] = {{&FUZZ_CABINET, 3000},  {&FUZZ_CCTALK, 1500},   {&FUZZ_CRYPTO, 150},
                             {&FUZZ_EFFECTS, 1500},  {&FUZZ_ENCODERS, 3000}, {&FUZZ_FRAMES, 2000},
                             {&FUZZ_GAMES, 400},     {&FUZZ_IO, 300},        {&FUZZ_JVS, 2000},
                             {&FUZZ_LEVELS, 3000},   {&FUZZ_PACK, 1500},     {&FUZZ_PATHS, 1500},
                             {&FUZZ_PICTURES, 1000}, {&FUZZ_PROJECT, 2000},  {&FUZZ_RANKINGS, 3000},
                             {&FUZZ_RECORDS, 1500},  {&FUZZ_SOURCES, 3000}};
    struct CMUnitTest tests[COUNT_OF(trials)];
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        tests[i] =
            (struct CMUnitTest){trials[i].target->name, run_trial, .initial_state = &trials[i]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
