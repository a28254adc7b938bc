/* Whole cabinets with their relays, on the loopback interface and a port of the test's own: pairing
 * by the menu, agreeing, striking out a name, and the page in Chromium. With a folder as its
 * argument, it keeps pictures there. */
#include <arpa/inet.h>
#include <signal.h>
#include <unistd.h>

#include "app/games/games.h"
#include "common/base/text.h"
#include "tests/app/service/operator.h"
#include "tests/support/process.h"

#define BOOKS(data, ...)                                                                           \
    WORDS(PROGRAM("reefcade-books"), __VA_ARGS__, "--data-dir", test_scratch(data).text)

#define MARKUP_NAME "<img src=x onerror=\"a()\">&amp;"

enum { FIRST, SECOND, THIRD, STRANGER, CABINET_COUNT };

static const char *const DATA[CABINET_COUNT] = {"first", "second", "third", "stranger"};
static const char *pictures;
static CabinetFixture *cabinets[CABINET_COUNT];
static uint16_t port;

/* At the same time each day, so that no run meets midnight. */
static int64_t wall_clock(void)
{
    return 1798718400;
}

static struct sockaddr_in on_loopback(uint32_t host)
{
    return (struct sockaddr_in){AF_INET, htons(port), .sin_addr = {htonl(host)}};
}

static void find_free_port(void)
{
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = on_loopback(INADDR_LOOPBACK);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &(socklen_t){sizeof address}),
                     0);
    port = ntohs(address.sin_port);
    close(probe);
}

static CabinetFixture *switch_on(size_t index)
{
    CabinetFixture *fixture = cabinets[index] = fixture_new(DATA[index], false);
    fixture->options.game = games_find(LIGHT_GAME, NULL);
    fixture->options.venue = (VenueNetwork){"lo", port};
    fixture->options.wall_clock = wall_clock;
    fixture_open(fixture);
    fixture_boot(fixture);
    fixture_run(fixture, 2);
    return fixture;
}

static void switch_off(size_t index)
{
    fixture_free(cabinets[index]);
    cabinets[index] = NULL;
}

static const RankingsView *view_of(size_t index)
{
    return cabinets[index]->cabinet.view.rankings;
}

static void run_all(void)
{
    for (size_t i = 0; i < CABINET_COUNT; i++) {
        if (cabinets[i]) {
            fixture_run(cabinets[i], 3);
        }
    }
    clock_sleep_until(clock_now() + MILLISECONDS(5));
}

#define AWAIT(condition)                                                                           \
    for (const Micros limit = clock_now() + SECONDS(90); !(condition); run_all()) {                \
        assert_true(clock_now() < limit);                                                          \
    }

static void finish_game(size_t index, const char *game, const char *initials, uint32_t points)
{
    Cabinet *cabinet = &cabinets[index]->cabinet;
    GameEvents *events = memory_new(1, sizeof *events);
    ranking_announce(events, 0, points, initials);
    sharing_end_tick(&cabinet->sharing,
                     &(SharingInput){cabinet->money.books, cabinet->money.snapshot, cabinet->words,
                                     &cabinet->theme.looks, games_find(game, NULL),
                                     cabinet->view.game.input, events});
    free(events);
    fixture_run(cabinets[index], 2);
}

static bool has_ranking(size_t index, const char *expected)
{
    const RankingsView *view = view_of(index);
    const BestScores best = scores_best(&view->table, "ski", RANK_TODAY, view->today);
    Buffer found = {0};
    for (size_t i = 0; i < RANKING_SIZE && best.places[i]; i++) {
        buffer_print(
            &found, "%s%s", i > 0 ? " " : "",
            strikes_show(cabinets[index]->cabinet.view.looks->strikes, best.places[i]->initials));
    }
    const bool is_same = strcmp(buffer_text(&found), expected) == 0;
    buffer_free(&found);
    return is_same;
}

static bool all_have(const char *expected)
{
    return has_ranking(FIRST, expected) && has_ranking(SECOND, expected) &&
           (!cabinets[THIRD] || has_ranking(THIRD, expected));
}

/* The cabinets' relays are this program's only children. */
static size_t list_relays(pid_t *relays, size_t room)
{
    Buffer children = test_read(file_path("/proc/self/task/%d/children", getpid()).text);
    size_t count = 0;
    char *cursor = (char *)children.data;
    for (const char *word; cursor && count < room && (word = text_next_word(&cursor));) {
        relays[count++] = (pid_t)strtol(word, NULL, 10);
    }
    buffer_free(&children);
    return count;
}

static void open_rankings(CabinetFixture *fixture, const char *key)
{
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.rankings");
    operator_choose(fixture, key);
}

static void test_nothing_is_on_the_network_until_the_operator_pairs_them(void **state)
{
    (void)state;
    find_free_port();
    process_expect(0, BOOKS("first", "set", "machine_name=By the door"));
    process_expect(0, BOOKS("second", "set", "machine_name=二号台"));
    process_expect(0, BOOKS("third", "set", ("machine_name=" MARKUP_NAME)));
    CabinetFixture *first = switch_on(FIRST);
    CabinetFixture *second = switch_on(SECOND);
    finish_game(FIRST, "ski", "ANN", 300);
    finish_game(SECOND, "ski", "BAD", 500);
    pid_t relay = 0;
    assert_int_equal(list_relays(&relay, 1), 0);

    open_rankings(first, "ranks.venue");
    operator_photograph(first, pictures, "alone");
    operator_choose(first, "ranks.found");
    operator_agree(first);
    VenueCode code = view_of(FIRST)->code;
    open_rankings(second, "ranks.venue");
    operator_choose(second, "ranks.pair");
    /* One digit too low, which one more turn of the first wheel mends. */
    code.digits[0] = (char)(code.digits[0] == '0' ? '9' : code.digits[0] - 1);
    operator_enter_pin(second, code.digits);
    assert_contains(second->cabinet.menu->message.text, "A digit is wrong");
    operator_photograph(second, pictures, "code");
    operator_enter_pin(second, "1");
    AWAIT(all_have("BAD ANN"));
    operator_flip_test_switch(first);
    operator_flip_test_switch(second);
}

static void test_three_cabinets_agree_after_one_was_away(void **state)
{
    (void)state;
    process_expect(0, BOOKS("third", "pair", venue_code_show(&view_of(FIRST)->code).text));
    switch_on(THIRD);
    finish_game(THIRD, "ski", "CAT", 400);
    AWAIT(all_have("BAD CAT ANN"));

    switch_off(THIRD);
    finish_game(FIRST, "ski", "DAN", 900);
    CabinetFixture *second = cabinets[SECOND];
    open_rankings(second, "ranks.best");
    while (games_at((size_t)second->cabinet.menu->rankings.game) != games_find("ski", NULL)) {
        operator_tap(second, BUTTON_RIGHT, 1);
    }
    AWAIT(all_have("DAN BAD CAT ANN"));
    operator_tap(second, BUTTON_DOWN, 3);
    operator_tap(second, BUTTON_FIRE, 1);
    operator_agree(second);
    operator_photograph(second, pictures, "best");
    operator_flip_test_switch(second);
    AWAIT(all_have("DAN --- CAT ANN"));

    /* The one who played DAN is away in turn, so the news must be passed on. */
    switch_off(FIRST);
    switch_on(THIRD);
    finish_game(THIRD, "ski", "EVE", 100);
    AWAIT(has_ranking(THIRD, "DAN --- CAT ANN EVE"));
    switch_on(FIRST);
    AWAIT(all_have("DAN --- CAT ANN EVE"));
    AWAIT(view_of(FIRST)->venue.peer_count == 2 && view_of(FIRST)->venue.peers[0].agrees &&
          view_of(FIRST)->venue.peers[1].agrees);
    open_rankings(cabinets[FIRST], "ranks.venue");
    operator_photograph(cabinets[FIRST], pictures, "paired");
    operator_flip_test_switch(cabinets[FIRST]);
}

static void send_nonsense(void)
{
    const int sender = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(setsockopt(sender, SOL_SOCKET, SO_BROADCAST, &(int){1}, sizeof(int)), 0);
    const struct sockaddr_in all = on_loopback(INADDR_LOOPBACK | 0xFFFFFF);
    Random random = random_seeded(1, 0);
    uint8_t noise[2 * RELAY_NEWS_LIMIT];
    for (size_t size = 0; size < sizeof noise; size += 1 + size / 4) {
        for (size_t i = 0; i < size; i++) {
            noise[i] = (uint8_t)random_below(&random, 256);
        }
        assert_int_equal(sendto(sender, noise, size, 0, (const struct sockaddr *)&all, sizeof all),
                         size);
    }
    close(sender);
}

static void test_another_venue_nonsense_and_a_dead_relay_change_nothing(void **state)
{
    (void)state;
    pid_t relays[CABINET_COUNT];
    assert_int_equal(list_relays(relays, CABINET_COUNT), 3);
    assert_int_equal(kill(relays[0], SIGKILL), 0);
    process_expect(0, BOOKS("stranger", "pair"));
    process_expect(0, BOOKS("stranger", "set", "rankings_page=yes"));
    switch_on(STRANGER);
    finish_game(STRANGER, "ski", "SPY", 9999);
    /* So its relay is up, and it has spoken by the time that the others have. */
    AWAIT(view_of(STRANGER)->venue.page_address[0]);
    send_nonsense();
    finish_game(SECOND, "ski", "FAY", 200);
    AWAIT(all_have("DAN --- CAT ANN FAY EVE"));
    assert_true(has_ranking(STRANGER, "SPY"));
    assert_int_equal(view_of(STRANGER)->venue.peer_count, 0);
}

/* It can reach nothing but the loopback address. */
static const char *browse(const char *size, const char *action)
{
    return process_expect(
               0, WORDS("chromium", "--headless", "--no-sandbox", "--disable-gpu",
                        "--disable-background-networking", "--disable-component-update",
                        "--no-proxy-server", "--no-first-run",
                        "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
                        file_path("--user-data-dir=%s", test_scratch("browser").text).text,
                        file_path("--window-size=%s", size).text, "--virtual-time-budget=6000",
                        action, view_of(FIRST)->venue.page_address))
        ->out;
}

static void test_the_page_shows_names_as_text_in_a_real_browser(void **state)
{
    (void)state;
    CabinetFixture *first = cabinets[FIRST];
    open_rankings(first, "setting.rankings_page");
    operator_tap(first, BUTTON_UP, 1);
    operator_tap(first, BUTTON_FIRE, 1);
    /* The stranger has the port, until it goes. */
    AWAIT(strstr(view_of(FIRST)->venue.problem.text, "cannot open TCP port"));
    switch_off(STRANGER);
    for (uint32_t i = 0; i < 12; i++) {
        finish_game(i % 3, i % 4 ? "fishing" : "bubbles", i % 2 ? "KIM" : "L-O", 1250 * i + 90);
    }
    AWAIT(view_of(FIRST)->table.count == 17 && view_of(FIRST)->venue.page_address[0]);
    assert_string_equal(view_of(FIRST)->venue.page_address,
                        file_path("http://127.0.0.1:%u/", port).text);
    operator_photograph(first, pictures, "page");
    operator_flip_test_switch(first);

    const char *page = browse("390,844", "--dump-dom");
    assert_contains(page, "<td>1</td><td>DAN</td><td>By the door</td><td>900");
    assert_contains(page, "<td>2</td><td>---</td><td>二号台</td><td>500");
    assert_contains(page, "<td>CAT</td><td>&lt;img src=x onerror=\"a()\"&gt;&amp;amp;</td>");
    assert_null(strstr(page, "<img"));
    assert_null(strstr(page, "BAD"));
    /* It has fetched itself again, with success. */
    assert_contains(page, "<p id=\"offline\" hidden");
    if (pictures) {
        browse("1920,1080", file_path("--screenshot=%s/wall.png", pictures).text);
        browse("390,1400", file_path("--screenshot=%s/phone.png", pictures).text);
    }
}

static uint32_t fishing_points(size_t index, size_t place)
{
    const RankingsView *view = view_of(index);
    const Score *score = scores_best(&view->table, "fishing", RANK_EVER, view->today).places[place];
    return score ? score->points : 0;
}

/* The second cabinet's own high score of fishing, which the first then beats eight times. */
static void push_out_high_score(uint32_t points)
{
    GameSave save = {.game = "fishing"};
    ByteWriter writer = bytes_writer(save.bytes, sizeof save.bytes);
    ranking_write(&(Ranking){.places = {{points, .initials = "OLD"}}}, &writer);
    save.size = (uint16_t)writer.at;
    books_save_game(cabinets[SECOND]->cabinet.money.books, &save);
    switch_off(SECOND);
    switch_on(SECOND);
    assert_int_equal(fishing_points(SECOND, 0), points);
    for (uint32_t better = 1; better <= RANKING_SIZE; better++) {
        finish_game(FIRST, "fishing", "NEW", points + better);
    }
    AWAIT(fishing_points(SECOND, RANKING_SIZE - 1) > points);
}

static void test_a_cabinet_that_leaves_keeps_only_its_own_scores(void **state)
{
    (void)state;
    push_out_high_score(70000);
    CabinetFixture *second = cabinets[SECOND];
    open_rankings(second, "ranks.venue");
    operator_choose(second, "ranks.unpair");
    operator_agree(second);
    assert_true(has_ranking(SECOND, "--- FAY"));
    assert_int_equal(fishing_points(SECOND, 0), 70000);
    pid_t relays[CABINET_COUNT];
    assert_int_equal(list_relays(relays, CABINET_COUNT), 2);

    operator_tap(second, BUTTON_POWER, 1);
    operator_choose(second, "ranks.struck");
    operator_choose(second, "ranks.strike");
    operator_tap(second, BUTTON_UP, 'F' - 'A');
    operator_tap(second, BUTTON_LEFT, 1);
    operator_tap(second, BUTTON_UP, 'Y' - 'A');
    operator_tap(second, BUTTON_FIRE, 1);
    assert_true(has_ranking(SECOND, "--- ---"));
    operator_photograph(second, pictures, "struck");
    operator_tap(second, BUTTON_POWER, 1);
    operator_choose(second, "setting.score_link");
    operator_tap(second, BUTTON_UP, 1);
    operator_photograph(second, pictures, "address");
    operator_tap(second, BUTTON_FIRE, 1);
    fixture_run(second, 2 * TICKS_PER_SECOND);
    assert_string_equal(settings_text(&operator_ledger(second)->settings, SETTING_SCORE_LINK),
                        "https://a");
    operator_photograph(second, pictures, "key");
    assert_contains(process_expect(1, BOOKS("second", "strike", "abc"))->err, "already running");
    for (size_t i = FIRST; i <= THIRD; i++) {
        switch_off(i);
    }

    process_expect(0, BOOKS("second", "strike", "--undo", "ｂａｄ"));
    assert_contains(process_expect(1, BOOKS("second", "strike", "rude"))->err, "three letters");
    const char *shown = process_expect(0, BOOKS("second", "rankings"))->out;
    assert_contains(shown,
                    "  1  BAD        500  2026-12-31  二号台\n"
                    "  2  FAY        200  2026-12-31  二号台  (struck out)\n");
    assert_contains(process_expect(0, BOOKS("first", "rankings", "--json"))->out,
                    "\"machine\": \"二号台\"");
}

int main(int argc, char **argv)
{
    pictures = argc > 1 ? argv[1] : NULL;
    /* Each goes on from the one before it. */
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_is_on_the_network_until_the_operator_pairs_them),
        cmocka_unit_test(test_three_cabinets_agree_after_one_was_away),
        cmocka_unit_test(test_another_venue_nonsense_and_a_dead_relay_change_nothing),
        cmocka_unit_test(test_the_page_shows_names_as_text_in_a_real_browser),
        cmocka_unit_test(test_a_cabinet_that_leaves_keeps_only_its_own_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
