/* Aseprite's tags. Each counts the frames of its own file, also those that the export left out, and
 * only the frames' names tell which file and which number each had. */
#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/import/sheet_formats.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum { SERIES_LIMIT = 1024, TAG_LIMIT = 4096 };

/* Frames in a row whose numbers rise: a file, or a layer of one. */
typedef struct Series {
    size_t first;
    size_t count;
    Name title; /* of its file */
    Name own;   /* with its layer's */
    size_t file;
} Series;

typedef struct Tag {
    const char *name;
    uint16_t from;
    uint16_t to;
    size_t direction;
    size_t run; /* of tags whose starts rise, as those of one file do */
} Tag;

typedef struct Tagging {
    SpriteSheet *sheet;
    uint32_t *numbers; /* of each frame within its series */
    Series *series;
    size_t series_count;
    size_t file_count;
    Tag *tags;
    size_t tag_count;
    json_t *sprites; /* the names that have been given */
} Tagging;

static bool read_tag(Tag *tag, const json_t *json, Error *error)
{
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    const char *name = json_string_value(json_object_get(json, "name"));
    const char *word = json_string_value(json_object_get(json, "direction"));
    tag->name = name ? name : "";
    const bool ok = sheet_read_whole(json, "from", 0, UINT16_MAX, &tag->from, error) &&
                    sheet_read_whole(json, "to", tag->from, UINT16_MAX, &tag->to, error) &&
                    (!word || !word[0] ||
                     text_choose(word, directions, COUNT_OF(directions), &tag->direction, error));
    return ok || error_wrap(error, "tag '%.200s'", tag->name);
}

static void name_series(Series *series, const SpriteSheet *sheet, const char *frame,
                        Numbering numbering)
{
    const int folder = name_folder_size(sheet->name.text);
    const int size = numbering.sprite_size > folder ? numbering.sprite_size - folder : 0;
    text_copy(series->own.text, (size_t)size + 1, frame + folder);
    series->title = series->own;
    /* Split by layers, the frames are called "crab (claws) 0". */
    char *layer = strstr(series->title.text, " (");
    if (layer) {
        *layer = '\0';
    }
}

/* False if there are too many for a tag to be about one. */
static bool find_series(Tagging *tagging)
{
    const SpriteSheet *sheet = tagging->sheet;
    for (size_t i = 0; i < sheet->frame_count; i++) {
        const char *name = sheet->frames[i].name.text;
        const char *before = sheet->frames[i - (i > 0)].name.text;
        const Numbering numbering = name_numbering(name);
        tagging->numbers[i] = name_number(name, numbering);
        /* The rest of the name changes within a file if it holds the tag's. */
        if (i > 0 && tagging->numbers[i] > tagging->numbers[i - 1] &&
            (tagging->numbers[i] - 1 == tagging->numbers[i - 1] ||
             name_same_stem(name, numbering, before, name_numbering(before)))) {
            tagging->series[tagging->series_count - 1].count++;
            continue;
        }
        if (tagging->series_count == SERIES_LIMIT) {
            return false;
        }
        Series *series = &tagging->series[tagging->series_count++];
        *series = (Series){i, .count = 1};
        name_series(series, sheet, name, numbering);
        tagging->file_count += i == 0 || strcmp(series->title.text, series[-1].title.text) != 0;
        series->file = tagging->file_count - 1;
    }
    return true;
}

static uint32_t last_number(const Tagging *tagging, const Series *series)
{
    return tagging->numbers[series->first + series->count - 1];
}

/* As when each frame is named after its tag: the tags then count through the whole sheet. */
static bool tags_cover_series(const Tagging *tagging)
{
    size_t matches = 0;
    bool starts_late = false;
    for (const Tag *tag = tagging->tags; tag < tagging->tags + tagging->tag_count; tag++) {
        for (const Series *series = tagging->series;
             series < tagging->series + tagging->series_count; series++) {
            const bool is_match =
                tag->from == series->first && tag->to + 1U == series->first + series->count;
            matches += is_match;
            starts_late = starts_late || (is_match && tag->from > 0);
        }
    }
    return starts_late && matches == tagging->tag_count;
}

/* Aseprite's usual names end in a space and the frame's number from 0. */
static bool has_usual_names(const Tagging *tagging)
{
    for (size_t i = 0; i < tagging->sheet->frame_count; i++) {
        const char *name = tagging->sheet->frames[i].name.text;
        const Numbering numbering = name_numbering(name);
        const bool is_split_by_tag = strstr(name, " #") != NULL;
        if (is_split_by_tag ||
            (numbering.digit_count > 0 &&
             (numbering.stem_size == 0 || name[numbering.stem_size - 1] != ' '))) {
            return false;
        }
    }
    return true;
}

static bool goes_by_numbers(const Tagging *tagging)
{
    if (tagging->series_count > 1 && tags_cover_series(tagging)) {
        return false;
    }
    bool starts_at_0 = true;
    for (size_t i = 0; i < tagging->series_count; i++) {
        starts_at_0 = starts_at_0 && tagging->numbers[tagging->series[i].first] == 0;
    }
    uint32_t furthest = 0;
    for (size_t i = 0; i < tagging->tag_count; i++) {
        furthest = tagging->tags[i].to > furthest ? tagging->tags[i].to : furthest;
    }
    bool fits = false;
    for (size_t i = 0; i < tagging->series_count; i++) {
        fits = fits || furthest <= last_number(tagging, &tagging->series[i]);
    }
    if (has_usual_names(tagging)) {
        return fits || tagging->series_count == 1 || furthest >= tagging->sheet->frame_count;
    }
    return starts_at_0 && fits;
}

static bool add_steps(Tagging *tagging, const Tag *tag, SheetStep step, size_t first, size_t count,
                      Error *error)
{
    /* The bits of the direction's place among its words. */
    enum { REVERSED = 1, AND_BACK = 2 };
    /* On the way back both ends are left out, as the loop passes them anyway. */
    const size_t span = count - 1;
    const size_t steps = tag->direction & AND_BACK && span > 0 ? 2 * span : count;
    bool ok = true;
    for (size_t i = 0; ok && i < steps; i++) {
        const size_t along = i <= span ? i : 2 * span - i;
        step.frame =
            tagging->sheet->frames[first + (tag->direction & REVERSED ? span - along : along)].name;
        ok = sheet_add_step(tagging->sheet, &step, error);
    }
    return ok;
}

/* `folder` is empty, unless several sprites would have the tag's name. */
static bool begin_sprite(Tagging *tagging, const char *folder, const Tag *tag, SheetStep *step,
                         Error *error)
{
    SpriteSheet *sheet = tagging->sheet;
    *step = (SheetStep){.is_first = true, .is_tag = true};
    Name wanted;
    if (!name_make(&wanted, error, "%.*s/%s%s%s", name_bare_size(sheet->name.text),
                   sheet->name.text, folder, folder[0] ? "/" : "", tag->name)) {
        return false;
    }
    step->sprite = wanted;
    /* Aseprite lets several tags have one name. */
    bool ok = true;
    for (unsigned copy = 2; ok && json_object_get(tagging->sprites, step->sprite.text); copy++) {
        ok = name_make(&step->sprite, error, "%s-%u", wanted.text, copy);
    }
    if (ok && strcmp(step->sprite.text, wanted.text) != 0) {
        buffer_print(&sheet->notes, "a further tag '%.60s' is taken as the sprite '%s'\n",
                     tag->name, step->sprite.text);
    }
    json_object_set_new_nocheck(tagging->sprites, step->sprite.text, json_true());
    return ok;
}

static bool add_by_place(Tagging *tagging, const Tag *tag, Error *error)
{
    const size_t count = tagging->sheet->frame_count;
    SheetStep step;
    if (tag->to >= count) {
        return error_set(error, "'to' must be a number from %u to %zu", tag->from, count - 1);
    }
    return begin_sprite(tagging, "", tag, &step, error) &&
           add_steps(tagging, tag, step, tag->from, tag->to + 1U - tag->from, error);
}

static bool names_file(const Tag *tag, const Series *series)
{
    char *name = text_name_key(tag->name);
    char *title = text_name_key(series->title.text);
    const bool is_named = name && title && title[0] && strncmp(name, title, strlen(title)) == 0 &&
                          strchr("_-. /", name[strlen(title)]);
    free(name);
    free(title);
    return is_named;
}

/* Whether its first frame would be called after it, if it were that series'. */
static bool names_frame(const Tagging *tagging, const Tag *tag, const Series *series)
{
    const size_t place = series->first + tag->from - tagging->numbers[series->first];
    if (place < series->first || place >= series->first + series->count) {
        return false;
    }
    const char *name = tagging->sheet->frames[place].name.text;
    Series own;
    name_series(&own, tagging->sheet, name, name_numbering(name));
    return text_is(own.own.text, tag->name);
}

/* By its name, or else by the order of the tags, or else as the only one that is long enough. */
static bool find_file(const Tagging *tagging, const Tag *tag, size_t *file, Error *error)
{
    const bool has_run_for_each =
        tagging->tags[tagging->tag_count - 1].run + 1 == tagging->file_count;
    unsigned best = 0;
    bool is_tied = false;
    for (const Series *series = tagging->series; series < tagging->series + tagging->series_count;
         series++) {
        const unsigned score = 8U * names_frame(tagging, tag, series) +
                               4U * names_file(tag, series) +
                               2U * (has_run_for_each && series->file == tag->run) +
                               (tag->to <= last_number(tagging, series));
        is_tied = score > best ? false : is_tied || (score == best && series->file != *file);
        *file = score > best ? series->file : *file;
        best = score > best ? score : best;
    }
    return !is_tied ||
           error_set(error,
                     "it may belong to more than one of the sheet's files; start its name with "
                     "its file's, or export one file to a sheet");
}

static bool is_name_shared(const Tagging *tagging, const Tag *tag)
{
    bool is_shared = tagging->series_count > tagging->file_count;
    for (size_t i = 0; tagging->file_count > 1 && i < tagging->tag_count; i++) {
        is_shared =
            is_shared || (&tagging->tags[i] != tag && text_is(tagging->tags[i].name, tag->name));
    }
    return is_shared;
}

static bool add_by_numbers(Tagging *tagging, const Tag *tag, Error *error)
{
    size_t file = 0;
    bool ok = find_file(tagging, tag, &file, error);
    const bool is_shared = is_name_shared(tagging, tag);
    size_t most = 0;
    for (const Series *series = tagging->series;
         ok && series < tagging->series + tagging->series_count; series++) {
        size_t first = series->first;
        size_t count = 0;
        for (size_t i = first; series->file == file && i < series->first + series->count; i++) {
            first += tagging->numbers[i] < tag->from;
            count += tagging->numbers[i] >= tag->from && tagging->numbers[i] <= tag->to;
        }
        SheetStep step;
        ok = count == 0 ||
             (begin_sprite(tagging, is_shared ? series->own.text : "", tag, &step, error) &&
              add_steps(tagging, tag, step, first, count, error));
        most = count > most ? count : most;
    }
    if (ok && most < tag->to + 1U - tag->from) {
        buffer_print(&tagging->sheet->notes,
                     "the tag '%.60s' has %zu of its %u frames in the sheet%s\n", tag->name, most,
                     tag->to + 1U - tag->from, most == 0 ? ", and is left out" : "");
    }
    return ok;
}

static bool add_tags(Tagging *tagging, const json_t *meta, Error *error)
{
    const json_t *list = json_object_get(meta, "frameTags");
    for (size_t i = 0; i < tagging->tag_count; i++) {
        Tag *tag = &tagging->tags[i];
        if (!read_tag(tag, json_array_get(list, i), error)) {
            return false;
        }
        tag->run = i == 0 ? 0
                          : tag[-1].run + (tag->from < tag[-1].from ||
                                           (tag->from == tag[-1].from && tag->to >= tag[-1].to));
    }
    /* Other programs that write tags count the sheet's frames. */
    const char *app = json_string_value(json_object_get(meta, "app"));
    const bool by_numbers = app &&
                            (strcasestr(app, "aseprite") || strcasestr(app, "libresprite")) &&
                            find_series(tagging) && goes_by_numbers(tagging);
    for (const Tag *tag = tagging->tags; tag < tagging->tags + tagging->tag_count; tag++) {
        if (!(by_numbers ? add_by_numbers : add_by_place)(tagging, tag, error)) {
            return error_wrap(error, "tag '%.200s'", tag->name);
        }
    }
    return true;
}

bool sheet_read_tags(SpriteSheet *sheet, const json_t *meta, Error *error)
{
    const size_t count = json_array_size(json_object_get(meta, "frameTags"));
    if (count == 0 || count > TAG_LIMIT) {
        return count == 0 || error_set(error, "more than the limit of %d tags", TAG_LIMIT);
    }
    Tagging tagging = {sheet,
                       memory_new(sheet->frame_count, sizeof(uint32_t)),
                       memory_new(SERIES_LIMIT, sizeof(Series)),
                       .tags = memory_new(count, sizeof(Tag)),
                       count,
                       json_object()};
    const bool ok = add_tags(&tagging, meta, error);
    free(tagging.numbers);
    free(tagging.series);
    free(tagging.tags);
    json_decref(tagging.sprites);
    return ok;
}
