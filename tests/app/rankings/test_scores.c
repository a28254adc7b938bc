/* The table of a venue's scores, its file, and the gossip by which cabinets come to agree. */
#include <stdio.h>

#include "app/rankings/gossip.h"
#include "app/rankings/rankings.h"
#include "app/rankings/rankings_file.h"
#include "app/rankings/score_bytes.h"
#include "app/settings/calendar.h"
#include "common/link/crc32.h"
#include "tests/support/test.h"

enum { MONDAY = 20815, WEDNESDAY = MONDAY + 2 }; /* 2026-12-28 */

static Score score_of(uint32_t points, uint32_t day, const char *initials)
{
    Score score = {"ski", points, .day = day, .cabinet = "Pier"};
    memcpy(score.initials, initials, INITIAL_COUNT);
    return score;
}

static void add(ScoreTable *table, uint32_t points, uint32_t day, const char *initials)
{
    const Score score = score_of(points, day, initials);
    scores_add(table, &score, WEDNESDAY);
}

static void expect_best(const ScoreTable *table, RankSpan span, uint32_t today, const char *names)
{
    const BestScores best = scores_best(table, "ski", span, today);
    Buffer found = {0};
    for (size_t i = 0; i < RANKING_SIZE && best.places[i]; i++) {
        buffer_print(&found, "%s%s", i > 0 ? " " : "", best.places[i]->initials);
    }
    assert_string_equal(buffer_text(&found), names);
    buffer_free(&found);
}

static void test_a_day_and_a_week_have_only_their_own_scores(void **state)
{
    (void)state;
    assert_int_equal(calendar_with_offset((int64_t)MONDAY * DAY_SECONDS, 0).weekday, 0);
    ScoreTable *table = memory_new(1, sizeof *table);
    add(table, 900, MONDAY - 1, "SUN");
    add(table, 500, WEDNESDAY, "WED");
    add(table, 500, MONDAY, "MON");
    add(table, 700, WEDNESDAY + 1, "THU");
    add(table, 800, NO_DAY, "OLD");
    add(table, 0, WEDNESDAY, "NIL");
    expect_best(table, RANK_TODAY, WEDNESDAY, "WED");
    expect_best(table, RANK_WEEK, WEDNESDAY, "MON WED");
    expect_best(table, RANK_WEEK, MONDAY + 7, "");
    expect_best(table, RANK_EVER, WEDNESDAY, "SUN OLD THU MON WED");
    /* A game's own ranking tells of it again at every start. */
    add(table, 900, NO_DAY, "SUN");
    add(table, 800, NO_DAY, "OLD");
    expect_best(table, RANK_EVER, WEDNESDAY, "SUN OLD THU MON WED");
    free(table);
}

static void test_a_clock_that_is_wrong_for_a_while_loses_no_week(void **state)
{
    (void)state;
    ScoreTable *table = memory_new(1, sizeof *table);
    add(table, 10, MONDAY, "LOW");
    for (uint32_t i = 0; i < 30; i++) {
        const Score score = score_of(1000 + i, MONDAY + 3000, "FUT");
        scores_add(table, &score, MONDAY + 3000);
    }
    expect_best(table, RANK_WEEK, WEDNESDAY, "LOW");
    free(table);
}

static void test_a_game_asks_for_initials_among_the_best_five_of_its_day(void **state)
{
    (void)state;
    static GameEvents events;
    DayBest best = {0};
    assert_int_equal(day_best_place(&best, 100), 0);
    day_best_see(&best, MONDAY);
    for (uint32_t score = 10; score <= 50; score += 10) {
        day_best_submit(&best, score, &events);
    }
    uint8_t bytes[GAME_SAVE_LIMIT];
    ByteWriter writer = bytes_writer(bytes, sizeof bytes);
    day_best_write(&best, &writer);
    ByteReader reader = bytes_reader(bytes_written(&writer));
    best = day_best_read(&reader);
    day_best_see(&best, MONDAY);
    assert_int_equal(day_best_place(&best, 10), 0);
    assert_int_equal(day_best_place(&best, 11), 5);
    day_best_see(&best, WEDNESDAY);
    assert_int_equal(day_best_place(&best, 10), 1);
}

static Score random_score(Random *random)
{
    static const char *const names[] = {"AAA", "BOB", "---", "X-1"};
    const uint32_t age = random_below(random, 30);
    Score score = score_of(1 + random_below(random, 60), age == 0 ? NO_DAY : WEDNESDAY + 3 - age,
                           names[random_below(random, COUNT_OF(names))]);
    snprintf(score.game, sizeof score.game, "game%u", random_below(random, 3));
    score.second = random_below(random, 5);
    return score;
}

static void test_the_order_of_telling_makes_no_difference(void **state)
{
    (void)state;
    enum { COUNT = 900 };
    static Score scores[COUNT];
    Random random = random_seeded(7, 0);
    ScoreTable *tables = memory_new(2, sizeof *tables);
    for (size_t i = 0; i < COUNT; i++) {
        scores[i] = random_score(&random);
        scores_add(&tables[0], &scores[i], WEDNESDAY);
    }
    for (size_t i = 0; i < 2 * COUNT; i++) {
        scores_add(&tables[1], &scores[i * 7 % COUNT], WEDNESDAY);
    }
    assert_in_range(tables[0].count, 200, 3 * (SCORE_DAYS + 1) * RANKING_SIZE);
    assert_true(gossip_digest(&tables[0]) == gossip_digest(&tables[1]));
    free(tables);
}

static void test_the_later_word_on_a_name_wins_and_the_list_has_a_limit(void **state)
{
    (void)state;
    Strikes here = {.count = 0};
    assert_true(strikes_set(&here, "BAD", true));
    assert_true(strikes_set(&here, "BAD", true));
    Strikes there = here;
    assert_string_equal(strikes_show(&there, "BAD"), NO_INITIALS);
    assert_true(strikes_set(&there, "BAD", false));
    strikes_merge(&there, &here.items[0]);
    strikes_merge(&here, &there.items[0]);
    assert_string_equal(strikes_show(&here, "BAD"), "BAD");
    assert_string_equal(strikes_show(&there, "BAD"), "BAD");
    for (unsigned i = 1; i <= STRIKE_LIMIT; i++) {
        char name[12];
        snprintf(name, sizeof name, "%03u", i);
        assert_int_equal(strikes_set(&here, name, true), i < STRIKE_LIMIT);
    }
    assert_true(strikes_set(&here, "BAD", true));
    assert_true(strikes_hold(&here, "001"));
}

enum { CABINETS = 5 };

typedef struct Network {
    Gossip gossips[CABINETS];
    ScoreTable tables[CABINETS];
    Random random;
    Micros now;
    size_t sent;
} Network;

/* A third of it is lost. */
static void deliver(void *context, Bytes news)
{
    Network *network = context;
    assert_true(news.size <= RELAY_NEWS_LIMIT);
    network->sent++;
    for (size_t i = 0; i < CABINETS; i++) {
        Gossip *gossip = &network->gossips[i];
        if (random_below(&network->random, 3) > 0) {
            assert_int_not_equal(
                gossip_hear(gossip, news, WEDNESDAY, network->now, &network->tables[i]),
                GOSSIP_NONSENSE);
            gossip->digest = gossip_digest(&network->tables[i]);
        }
    }
}

static void gossip_for(Network *network, Micros span)
{
    for (const Micros end = network->now + span; network->now < end; network->now += SECONDS(1)) {
        for (size_t i = 0; i < CABINETS; i++) {
            gossip_speak(&network->gossips[i], &network->tables[i], "Pier", network->now, deliver,
                         network);
        }
    }
}

static void test_cabinets_agree_over_a_bad_network_and_then_only_greet(void **state)
{
    (void)state;
    Network *network = memory_new(1, sizeof *network);
    ScoreTable *whole = memory_new(1, sizeof *whole);
    network->random = random_seeded(3, 0);
    for (size_t i = 0; i < 60 * CABINETS; i++) {
        const Score score = random_score(&network->random);
        ScoreTable *table = &network->tables[i % CABINETS];
        scores_add(table, &score, WEDNESDAY);
        scores_add(whole, &score, WEDNESDAY);
        network->gossips[i % CABINETS] =
            (Gossip){.id = 1 + i % CABINETS, .digest = gossip_digest(table)};
    }
    gossip_for(network, SECONDS(20));
    network->sent = 0;
    gossip_for(network, SECONDS(4));
    assert_int_equal(network->sent, 4 * CABINETS);
    for (size_t i = 0; i < CABINETS; i++) {
        assert_true(gossip_digest(&network->tables[i]) == gossip_digest(whole));
        assert_int_equal(network->gossips[i].peer_count, CABINETS - 1);
    }
    free(network);
    free(whole);
}

static void keep_news(void *context, Bytes news)
{
    buffer_add(context, news.data, news.size);
}

static void test_news_with_one_bad_score_changes_nothing(void **state)
{
    (void)state;
    ScoreTable *tables = memory_new(2, sizeof *tables);
    const Score bad[] = {{"ski", 5, "<b>", .cabinet = "Pier"},
                         {"ski", 5, "ABC", .cabinet = "a\nb"},
                         {"ski", 5, "ABC", .cabinet = "\xFF"},
                         {"", 5, "ABC", .cabinet = "Pier"},
                         {"ski", 0, "ABC", .cabinet = "Pier"},
                         {"ski", 5, "ABC", LAST_DAY + 1, .cabinet = "Pier"},
                         {"ski", 5, "ABC", .seat = SEAT_LIMIT, .cabinet = "Pier"},
                         {"ski", 5, "ABC", .cabinet = "Pier"}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        const bool is_sound = i + 1 == COUNT_OF(bad);
        tables[0].items[0] = score_of(900, MONDAY, "YES");
        tables[0].items[1] = bad[i];
        tables[0].count = 2;
        Buffer news = {0};
        gossip_speak(&(Gossip){.id = 1, .has_heard_other_digest = true}, &tables[0], "Pier", 0,
                     keep_news, &news);
        Gossip gossip = {.id = 2};
        assert_int_equal(
            gossip_hear(&gossip, (Bytes){news.data, news.size - 1}, WEDNESDAY, 0, &tables[1]),
            GOSSIP_NONSENSE);
        gossip_hear(&gossip, buffer_bytes(&news), WEDNESDAY, 0, &tables[1]);
        assert_int_equal(tables[1].count, is_sound ? 2 : 0);
        assert_int_equal(gossip.peer_count, is_sound);
        buffer_free(&news);
    }
    free(tables);
}

static void test_a_slip_in_a_venue_code_is_caught(void **state)
{
    (void)state;
    VenueCode code;
    Error error;
    assert_done(venue_code_read(" １２３４-5678 9012 3428", &code, &error), error);
    assert_string_equal(venue_code_show(&code).text, "1234 5678 9012 3428");
    for (size_t i = 0; i < 9 * VENUE_CODE_DIGITS; i++) {
        VenueCode slip = code;
        char *digit = &slip.digits[i / 9];
        *digit = (char)('0' + (*digit - '0' + 1 + (int)(i % 9)) % 10);
        assert_false(venue_code_read(slip.digits, &slip, &error));
        assert_contains(error.text, "a digit is wrong");
    }
    assert_false(venue_code_read("1234 5678 9012 3428 0", &code, &error));
    assert_contains(error.text, "16 digits");
    const VenueCode made = venue_code_new();
    assert_done(venue_code_read(made.digits, &code, &error), error);
}

/* Runs them for one game, and returns their problem. */
static Error play_in(const FilePath *folder, uint32_t points, size_t expected)
{
    Rankings *rankings = rankings_new(&(VenueNetwork){"lo", 0}, NULL);
    rankings_brief(rankings, &(RankingsBrief){*folder, WEDNESDAY, .name = {"Pier"}});
    assert_true(rankings_ask(
        rankings, &(RankingsRequest){RANKINGS_FINISH, .score = score_of(points, MONDAY, "ABC")}));
    rankings_step(rankings, 0);
    assert_int_equal(rankings_view(rankings)->table.count, expected);
    const Error problem = rankings_view(rankings)->problem;
    rankings_free(rankings);
    return problem;
}

static void test_a_card_gives_up_its_place_to_a_neighbours_better_score(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("cards");
    Error error;
    assert_done(file_make_folders(folder.text, &error), error);
    Rankings *rankings = rankings_new(&(VenueNetwork){"lo", 0}, NULL);
    rankings_brief(rankings, &(RankingsBrief){folder, MONDAY, .name = {"Pier"}});
    for (uint8_t seat = 0; seat <= RANKING_SIZE; seat++) {
        RankingsRequest request = {RANKINGS_FINISH, .score = score_of(100U + seat, MONDAY, "ABC")};
        request.score.seat = seat;
        assert_true(rankings_ask(rankings, &request));
        rankings_step(rankings, 0);
        const ScoreCard *cards = rankings_view(rankings)->cards;
        assert_int_equal(cards[seat].place, 1);
        assert_int_equal(cards[0].place, seat < RANKING_SIZE ? seat + 1 : 0);
    }
    rankings_free(rankings);
}

static void test_a_bad_file_is_told_of_and_never_lost(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("");
    const FilePath path = test_scratch(RANKINGS_FILE);
    assert_string_equal(play_in(&folder, 1, 1).text, "");
    assert_string_equal(play_in(&folder, 2, 2).text, "");

    Buffer content = test_read(path.text);
    content.data[content.size - 1] ^= 1;
    Error error;
    assert_done(file_save(path.text, buffer_bytes(&content), &error), error);
    assert_contains(play_in(&folder, 3, 1).text, "rankings: it is damaged");
    assert_true(file_exists(test_scratch(RANKINGS_FILE ".damaged").text));
    assert_string_equal(play_in(&folder, 4, 2).text, "");

    /* As a later release might write it. */
    content.data[12] = 2;
    ByteWriter crc = bytes_writer(content.data + 8, 4);
    bytes_put_u32(&crc, crc32_add(0, (Bytes){content.data + 12, content.size - 12}));
    assert_done(file_save(path.text, buffer_bytes(&content), &error), error);
    assert_contains(play_in(&folder, 5, 1).text, "it has version 2");
    Buffer after = test_read(path.text);
    assert_int_equal(after.size, content.size);
    assert_memory_equal(after.data, content.data, content.size);
    buffer_free(&after);
    buffer_free(&content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_day_and_a_week_have_only_their_own_scores),
        cmocka_unit_test(test_a_clock_that_is_wrong_for_a_while_loses_no_week),
        cmocka_unit_test(test_a_game_asks_for_initials_among_the_best_five_of_its_day),
        cmocka_unit_test(test_the_order_of_telling_makes_no_difference),
        cmocka_unit_test(test_the_later_word_on_a_name_wins_and_the_list_has_a_limit),
        cmocka_unit_test(test_cabinets_agree_over_a_bad_network_and_then_only_greet),
        cmocka_unit_test(test_news_with_one_bad_score_changes_nothing),
        cmocka_unit_test(test_a_slip_in_a_venue_code_is_caught),
        cmocka_unit_test(test_a_card_gives_up_its_place_to_a_neighbours_better_score),
        cmocka_unit_test(test_a_bad_file_is_told_of_and_never_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
