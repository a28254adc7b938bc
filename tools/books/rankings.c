/* The commands for the rankings: showing them, striking out names, pairing, and checking a link. */
#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/rankings/rankings_file.h"
#include "app/rankings/score_link.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/books/arguments.h"
#include "tools/books/commands.h"

/* Large, and a run has only one. */
static StoredRankings stored;

static bool load(const Arguments *arguments, uint32_t *today, Error *error)
{
    Settings settings;
    if (!arguments_load_settings(arguments, &settings, error)) {
        return false;
    }
    *today = (uint32_t)calendar_now(&settings, clock_wall_seconds()).day;
    return rankings_file_load(arguments->folder.text, *today, &stored, error) == RANKINGS_LOADED;
}

static json_t *json_ranking(const BestScores *best)
{
    json_t *places = json_array();
    for (size_t i = 0; i < RANKING_SIZE && best->places[i]; i++) {
        const Score *score = best->places[i];
        json_array_append_new(
            places,
            json_pack("{sI ss sb so ss}", "score", (json_int_t)score->points, "initials",
                      score->initials, "struck_out",
                      strikes_hold(&stored.table.strikes, score->initials), "date",
                      score->day == NO_DAY ? json_null()
                                           : json_string(calendar_show_day(score->day).text),
                      "machine", score->cabinet));
    }
    return places;
}

static void add_as_json(Buffer *out, uint32_t today)
{
    json_t *games = json_object();
    for (size_t i = 0; i < games_count(); i++) {
        json_t *spans = json_object();
        for (RankSpan span = 0; span < RANK_SPAN_COUNT; span++) {
            const BestScores best = scores_best(&stored.table, games_at(i)->name, span, today);
            json_object_set_new(spans, RANK_SPAN_NAMES[span], json_ranking(&best));
        }
        json_object_set_new(games, games_at(i)->name, spans);
    }
    add_json(out, games);
}

static void add_as_text(Buffer *out, uint32_t today)
{
    static const char *const spans[RANK_SPAN_COUNT] = {"today", "this week", "all time"};
    for (size_t i = 0; i < games_count() * RANK_SPAN_COUNT; i++) {
        const char *game = games_at(i / RANK_SPAN_COUNT)->name;
        const RankSpan span = (RankSpan)(i % RANK_SPAN_COUNT);
        const BestScores best = scores_best(&stored.table, game, span, today);
        buffer_print(out, "%s, %s%s\n", game, spans[span], best.places[0] ? "" : ": none");
        for (size_t place = 0; place < RANKING_SIZE && best.places[place]; place++) {
            const Score *score = best.places[place];
            buffer_print(
                out, "  %zu  %s %10u  %-10s  %s%s\n", place + 1, score->initials, score->points,
                score->day == NO_DAY ? "" : calendar_show_day(score->day).text, score->cabinet,
                strikes_hold(&stored.table.strikes, score->initials) ? "  (struck out)" : "");
        }
    }
}

int command_rankings(int argc, char **argv)
{
    bool as_json = false;
    const Arguments arguments = arguments_read(argc, argv, OPTIONS({"json", .given = &as_json}), 0);
    uint32_t today = 0;
    Error error;
    if (!load(&arguments, &today, &error)) {
        return cli_fail(&error);
    }
    Buffer out = {0};
    (as_json ? add_as_json : add_as_text)(&out, today);
    return finish_with_output(&out, NULL, OUTPUT_TEXT);
}

/* Changes `stored` as the words say, and may add something to print. */
typedef bool (*Change)(CliWords words, Buffer *out, Error *error);

static int change_file(const Arguments *arguments, Change change)
{
    uint32_t today = 0;
    Buffer out = {0};
    Error error;
    const int lock = arguments_take_folder(arguments, &error);
    if (lock < 0) {
        return cli_fail(&error);
    }
    bool ok = load(arguments, &today, &error) && change(arguments->words, &out, &error);
    if (ok) {
        Buffer content = rankings_file_write(&stored);
        ok = rankings_file_save(arguments->folder.text, buffer_bytes(&content), &error);
        buffer_free(&content);
    }
    close(lock);
    if (!ok) {
        buffer_free(&out);
        return cli_fail(&error);
    }
    return finish_with_output(&out, NULL, OUTPUT_TEXT);
}

static bool set_struck(CliWords names, bool is_struck, Error *error)
{
    for (size_t i = 0; i < names.count; i++) {
        char *name = text_trim(text_fold(names.items[i]));
        for (char *letter = name; *letter; letter++) {
            *letter = (char)toupper((unsigned char)*letter);
        }
        if (!initials_are_possible(name)) {
            return error_set(error,
                             "'%.60s' is no name in a ranking, which has three letters, "
                             "digits or dashes",
                             name);
        }
        if (!strikes_set(&stored.table.strikes, name, is_struck)) {
            return error_set(error, "no room for %s: the list holds %d names", name, STRIKE_LIMIT);
        }
    }
    return true;
}

static bool strike(CliWords names, Buffer *out, Error *error)
{
    (void)out;
    return set_struck(names, true, error);
}

static bool allow(CliWords names, Buffer *out, Error *error)
{
    (void)out;
    return set_struck(names, false, error);
}

int command_strike(int argc, char **argv)
{
    bool undoes = false;
    const Arguments arguments =
        arguments_read(argc, argv, OPTIONS({"undo", .given = &undoes}), ANY_NUMBER);
    if (arguments.words.count == 0) {
        cli_usage_error("strike needs a name, such as ABC");
    }
    return change_file(&arguments, undoes ? allow : strike);
}

/* A code that is typed in its groups comes as several words. */
static bool pair(CliWords words, Buffer *out, Error *error)
{
    Buffer typed = {0};
    for (size_t i = 0; i < words.count; i++) {
        buffer_print(&typed, "%s%s", i > 0 ? " " : "", words.items[i]);
    }
    VenueCode code = stored.code.digits[0] ? stored.code : venue_code_new();
    const bool ok = words.count == 0 || venue_code_read(buffer_text(&typed), &code, error);
    buffer_free(&typed);
    rankings_set_code(&stored, &code);
    buffer_print(out, "%s\n", venue_code_show(&code).text);
    return ok;
}

static bool unpair(CliWords words, Buffer *out, Error *error)
{
    (void)words, (void)out, (void)error;
    rankings_set_code(&stored, &(VenueCode){""});
    return true;
}

int command_pair(int argc, char **argv)
{
    const Arguments arguments = arguments_read(argc, argv, NULL, ANY_NUMBER);
    return sodium_init() < 0 ? EXIT_BAD_INPUT : change_file(&arguments, pair);
}

int command_unpair(int argc, char **argv)
{
    const Arguments arguments = arguments_read(argc, argv, NULL, 0);
    return change_file(&arguments, unpair);
}

int command_score_key(int argc, char **argv)
{
    const Arguments arguments = arguments_read(argc, argv, NULL, 0);
    ScoreKey key;
    Error error;
    if (!score_key_load(arguments.folder.text, false, &key, &error)) {
        return cli_fail(&error);
    }
    Buffer out = {0};
    buffer_print(&out, "%s\n", key.shown.hex);
    return finish_with_output(&out, NULL, OUTPUT_TEXT);
}

int command_check_score(int argc, char **argv)
{
    const char *given = NULL;
    const Arguments arguments = arguments_read(argc, argv, OPTIONS({"key", .value = &given}), 1);
    if (arguments.words.count == 0) {
        cli_usage_error("check-score needs the link, in quotes");
    }
    ScoreKey key;
    ScoreLink claim;
    Error error;
    if ((!given && !score_key_load(arguments.folder.text, false, &key, &error)) ||
        !score_link_check(arguments.words.items[0], given ? given : key.shown.hex, &claim,
                          &error)) {
        return cli_fail(&error);
    }
    Buffer out = {0};
    for (char *rest = claim.text, *field; (field = strsep(&rest, "&"));) {
        buffer_print(&out, "%s\n", field);
    }
    return finish_with_output(&out, NULL, OUTPUT_TEXT);
}
