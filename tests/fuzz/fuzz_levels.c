/* The bubble shooter's levels and the ski race's courses. */
#include "app/games/bubbles/level.h"
#include "app/games/shared/data_json.h"
#include "app/games/ski/line.h"
#include "app/games/ski/segment.h"
#include "tests/fuzz/target.h"

enum { LEVEL, COURSE, CHOICES, SPEED = 120 };

static const char NAME[] = "input";

static void prepare(Seeds *seeds)
{
    seeds_add_files(seeds, LEVEL, "app/games/bubbles/data/levels/*.json");
    seeds_add_files(seeds, COURSE, "app/games/ski/courses/*.course");
}

static bool take_level(Bytes input, Error *error)
{
    BubblesLevel level = {0};
    if (!data_read_json(&(DataReader){.rules_version = 1}, LEVEL_FIELDS, NAME, input, &level,
                        error)) {
        return false;
    }
    require(level.theme >= 1 && level.theme <= THEME_COUNT && board_loose(&level.board).count == 0);
    require((board_palette(&level.board) & ~level.palette) == 0);
    return true;
}

static bool take_course(Bytes input, Error *error)
{
    Segment segment;
    if (!segment_read(&segment, NAME, input, error)) {
        return false;
    }
    require(segment.count <= SEGMENT_LIMIT);
    return line_check(&segment, SPEED, error) || error_wrap(error, NAME);
}

static bool take(Bytes input)
{
    Error error;
    const bool is_level = fuzz_choose(&input, CHOICES) == LEVEL;
    return (is_level ? take_level : take_course)(input, &error) || fuzz_refused(NAME, &error);
}

const FuzzTarget FUZZ_LEVELS = {"levels", prepare, take};
