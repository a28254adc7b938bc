/* Path files in every format. What is read is followed from end to end, and written back. */
#include "app/games/shared/table.h"
#include "common/base/text.h"
#include "paths/import/import.h"
#include "paths/lib/bake.h"
#include "paths/lib/export.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"
#include "tests/fuzz/target.h"

enum { SHAPES = 1, FIT = 2, STRETCH = 4, OPTION_SETS = 8, FOLLOWED_LIMIT = 4, STEPS = 8 };

static const char NAME[] = "input";

static const char TIMED[] =
    "version 1\npath a b # note\r\nkinds small boss\nseats 1 10\nweight 2\n"
    "seconds 9\nnode 0 0 out 9 9 speed 2 smooth\n"
    "node 50 1e2 in 4 4 pause 1.5 corner\nnode 90 9 symmetric\n";

static const char DRAWING[] =
    "<?xml version='1.0'?><!DOCTYPE svg [<!ENTITY e 'M0 0'>]>"
    "<svg width='10cm' height='50%' viewBox='0 0 90 60' preserveAspectRatio='xMinYMax slice'>"
    "<style>/* c */@import a;@media b{c{}} g.k,#p{display:none!important}*{opacity:.5}</style>"
    "<defs><symbol id='s' viewBox='0 0 9 9'><path id='q' d='&e;h5v5H1V2z'/></symbol></defs>"
    "<g transform='matrix(1 0 0 1 2 3) rotate(9,1,1) skewX(4) skewY(2) scale(2) translate(1)'>"
    "<use href='#s' x='3' width='9'/><use xlink:href='#q'/><switch><title/><a class='k j'>"
    "<path style='visibility:inherit' d='m1 1c1 2 3 4 5 6s1 2 3 4q1 2 3 4t5 6a9 5 30 1 0 7 7l1-1'/>"
    "</a></switch></g><svg x='1' width='2in'><rect width='9' height='8' rx='2'/><circle r='4'/>"
    "<ellipse rx='3' ry='1'/><line x2='5'/><polyline points='1,1 2,3'/>"
    "<polygon points='0 0 5 5 9 0'/></svg></svg>";

static void prepare(Seeds *seeds)
{
    seeds_add_files(seeds, 0, "paths/library/[a-c]*.path");
    seeds_add_files(seeds, 0, "tests/paths/saved/*");
    seeds_add_files(seeds, 0, "tests/cases/svg-*/*.svg");
    seeds_add(seeds, STRETCH, fuzz_text(TIMED));
    seeds_add(seeds, SHAPES, fuzz_text(DRAWING));
    seeds_add(seeds, SHAPES | FIT, fuzz_text(DRAWING));

    PathSet set = {0};
    Buffer svg = {0};
    Buffer numeric = {0};
    Buffer dropped = {0};
    Error error;
    require_done(path_set_read(&set, NAME, fuzz_text(TIMED), &error), error);
    path_set_write_svg(&set, table_pose, &svg);
    path_write_numeric(&set.paths[0], &numeric, &dropped);
    seeds_add(seeds, 0, buffer_bytes(&svg));
    seeds_add(seeds, 0, buffer_bytes(&numeric));
    buffer_free(&svg);
    buffer_free(&numeric);
    buffer_free(&dropped);
    path_set_free(&set);
}

static void follow(const Path *path)
{
    BakedPath baked = path_bake(path);
    for (int step = 0; step <= STEPS; step++) {
        const Pose pose = path_pose_after(&baked, path_duration(path) * (float)step / STEPS);
        require(isfinite(pose.at.x) && isfinite(pose.at.y) && isfinite(pose.angle));
    }
    path_free_baked(&baked);
}

/* Frees `text`. */
static void require_readable(Buffer *text, PathSet *set)
{
    Error error;
    require_done(path_set_read(set, NAME, buffer_bytes(text), &error), error);
    buffer_free(text);
}

static void write_back(const PathSet *set)
{
    Buffer first = {0};
    Buffer second = {0};
    PathSet again = {0};
    Error error;
    path_set_write(set, &first);
    require_done(path_set_read(&again, NAME, buffer_bytes(&first), &error), error);
    path_set_write(&again, &second);
    require(fuzz_same(buffer_bytes(&first), buffer_bytes(&second)));
    buffer_free(&first);
    buffer_free(&second);
    path_set_free(&again);
}

static void export(const PathSet *set)
{
    Buffer text = {0};
    Buffer dropped = {0};
    PathSet again = {0};
    path_set_write_svg(set, table_pose, &text);
    require_readable(&text, &again);
    require(again.count == set->count);
    path_write_numeric(&set->paths[0], &text, &dropped);
    require_readable(&text, &again);
    buffer_free(&dropped);
    path_set_free(&again);
}

/* As the editor saves a file in which a node was dragged. */
static void edit(PathSet *set, Bytes input)
{
    Buffer old = {0};
    Buffer text = {0};
    PathSet again = {0};
    /* The editors hold nothing but UTF-8. */
    require(text_to_utf8(&old, NAME, input, NULL, NULL));
    if (text_find_bad_byte(buffer_text(&old))) {
        buffer_free(&old);
        return;
    }
    set->paths[0].nodes[0].pause = 1;
    path_set_rewrite(set, buffer_text(&old), &text);
    require_readable(&text, &again);
    require(again.count == set->count && again.paths[0].nodes[0].pause == 1);
    buffer_free(&old);
    path_set_free(&again);
}

static bool take(Bytes input)
{
    const unsigned flags = fuzz_choose(&input, OPTION_SETS);
    Buffer warnings = {0};
    const PathReadOptions options = {flags & SHAPES, flags & FIT,
                                     flags & STRETCH ? (Vec2){800, 600} : (Vec2){0}, &warnings};
    PathSet set = {0};
    Error error;
    const bool ok = path_set_import(&set, NAME, input, &options, &error);
    require(ok || set.count == 0);
    for (size_t i = 0; i < set.count && i < FOLLOWED_LIMIT; i++) {
        follow(&set.paths[i]);
    }
    if (set.count > 0) {
        write_back(&set);
        export(&set);
    }
    if (set.count > 0 && !path_is_of_level_editor(input) && path_format_of(input) == PATH_NATIVE) {
        edit(&set, input);
    }
    buffer_free(&warnings);
    path_set_free(&set);
    return ok || fuzz_refused(NAME, &error);
}

const FuzzTarget FUZZ_PATHS = {"paths", prepare, take};
