/* The QR code at the end of a game, as zbar reads it from a screenshot, and its link, as OpenSSL
 * checks it. With a folder as its argument, it keeps the screenshots there. */
#include <sodium.h>

#include "app/frontend/frontend.h"
#include "app/games/games.h"
#include "tests/app/service/operator.h"
#include "tests/support/process.h"

#define BOOKS(data, ...)                                                                           \
    WORDS(PROGRAM("reefcade-books"), __VA_ARGS__, "--data-dir", test_scratch(data).text)

static const char *pictures;

static int64_t new_years_eve(void)
{
    return 1798718400; /* 2026-12-31, at noon in UTC */
}

static CabinetFixture *open_table(const char *data, const char *game, const char *setting)
{
    process_expect(0, BOOKS(data, "set", "seats=10", "time_zone=UTC", setting));
    CabinetFixture *fixture = fixture_new(data, false);
    fixture->options.game = games_find(game, NULL);
    fixture->options.wall_clock = new_years_eve;
    fixture_open(fixture);
    fixture_boot(fixture);
    return fixture;
}

static void tap_fire(CabinetFixture *fixture, uint8_t seat)
{
    operator_act(fixture, (SimAction){SIM_PRESS, seat, BUTTON_FIRE, 0}, 10);
    operator_act(fixture, (SimAction){SIM_RELEASE, seat, BUTTON_FIRE, 0}, 10);
}

/* A child's game: fire, again and again, through the initials too. Returns the card, once open. */
static const ScoreCard *play(CabinetFixture *fixture, uint8_t seat)
{
    const Sharing *sharing = &fixture->cabinet.sharing;
    operator_drop_coins(fixture, seat, 1);
    for (int taps = 0; sharing->cards_asked == 0; taps++) {
        assert_true(taps < 2000);
        tap_fire(fixture, seat);
    }
    fixture_run(fixture, SCORE_CARD_WAIT_TICKS + TICKS_PER_SECOND / 2);
    assert_int_equal(sharing->cards_asked, 1);
    return &sharing->view->cards[seat];
}

/* What zbar finds on the screen: nothing, or one code's bytes. */
static const char *scan(CabinetFixture *fixture, const char *name)
{
    Frontend *frontend =
        frontend_open(&(FrontendOptions){.headless = true}, fixture->fonts, &fixture->error);
    assert_done(frontend, fixture->error);
    const FilePath path = file_path("%s/%s.png", pictures ? pictures : test_scratch("").text, name);
    assert_done(
        frontend_save_screenshot(frontend, &fixture->cabinet.view, path.text, &fixture->error),
        fixture->error);
    frontend_close(frontend);
    Process zbar = process_start(WORDS("zbarimg", "--quiet", "--nodbus", "--raw", "--oneshot",
                                       "-Sdisable", "-Sqrcode.enable", "-Sbinary", path.text),
                                 NULL);
    const Outcome *outcome = process_wait(&zbar);
    assert_true(outcome->status == 0 || outcome->status == 4);
    return outcome->out;
}

static void test_each_game_ends_with_its_score_as_plain_text(void **state)
{
    (void)state;
    /* An end of the table, its far side and its near side. */
    static const uint8_t seats[] = {4, 6, 1};
    for (size_t i = 0; i < games_count(); i++) {
        const char *game = games_at(i)->name;
        const uint8_t seat = seats[i % COUNT_OF(seats)];
        CabinetFixture *fixture = open_table(game, game, "machine_name=Pier");
        const ScoreCard *card = play(fixture, seat);
        assert_true(card->points > 0);
        assert_int_equal(card->place, 1);
        const Score *kept = &fixture->cabinet.view.rankings->table.items[0];
        assert_string_equal(kept->initials, "AAA");
        assert_string_equal(scan(fixture, game),
                            file_path("%s scored %u in %s on 2026-12-31", kept->initials,
                                      card->points,
                                      words_or(fixture->cabinet.words, "", "%s.title", game))
                                .text);
        /* The next game needs the room. */
        operator_drop_coins(fixture, seat, 1);
        for (int taps = 0; taps < 8; taps++) {
            tap_fire(fixture, seat);
        }
        assert_true(fixture->cabinet.view.game.input->seats[seat].purse.playing);
        assert_null(fixture->cabinet.view.score_cards[seat]);
        fixture_free(fixture);
    }
}

static void test_the_code_can_be_turned_off_and_speaks_the_tables_language(void **state)
{
    (void)state;
    CabinetFixture *fixture = open_table("off", "fishing", "score_code=no");
    assert_true(play(fixture, 0)->points > 0);
    assert_string_equal(scan(fixture, "off"), "");
    fixture_free(fixture);

    fixture = open_table("chinese", "fishing", "language=zh");
    play(fixture, 0);
    assert_contains(scan(fixture, "chinese"), "AAA 于 2026-12-31 在");
    fixture_run(fixture, SCORE_CARD_TICKS);
    assert_null(fixture->cabinet.view.score_cards[0]);
    fixture_free(fixture);
}

static FilePath save_bytes(const char *name, const void *data, size_t size)
{
    const FilePath path = test_scratch(name);
    Error error;
    assert_done(file_save(path.text, (Bytes){data, size}, &error), error);
    return path;
}

/* As docs/rankings.md tells a web server to. */
static void expect_openssl(int status, const char *link, const char *key)
{
    const char *claim = strstr(link, "game=fishing");
    const char *end = strstr(link, "&sig=");
    uint8_t bytes[crypto_sign_BYTES];
    assert_int_equal(sodium_base642bin(bytes, sizeof bytes, end + 5, strlen(end + 5), NULL, NULL,
                                       NULL, sodium_base64_VARIANT_URLSAFE_NO_PADDING),
                     0);
    const FilePath signature = save_bytes("signature", bytes, sizeof bytes);
    const FilePath der = file_path("302a300506032b6570032100%s", key);
    size_t size = 0;
    sodium_hex2bin(bytes, sizeof bytes, der.text, strlen(der.text), NULL, &size, NULL);
    process_expect(status, WORDS("openssl", "pkeyutl", "-verify", "-pubin", "-keyform", "DER",
                                 "-inkey", save_bytes("key", bytes, size).text, "-rawin", "-in",
                                 save_bytes("claim", claim, (size_t)(end - claim)).text, "-sigfile",
                                 signature.text));
}

static void test_a_link_is_signed_and_a_changed_one_is_refused(void **state)
{
    (void)state;
    /* The longest that there can be, with a field of the same name as one of the score's. */
    const char *address = "https://scores.example.org/the-pier/at?game=yes";
    CabinetFixture *fixture =
        open_table("link", "fishing", file_path("score_link=%s", address).text);
    const uint32_t points = play(fixture, 7)->points;
    FilePath link = file_path("%s", scan(fixture, "link"));
    const PublicScoreKey key = fixture->cabinet.view.rankings->key;
    assert_contains(link.text,
                    file_path("%s&game=fishing&score=%u&initials=AAA&date=2026-12-31&time=120000"
                              "&seat=8&key=%.8s&sig=",
                              address, points, key.hex)
                        .text);
    assert_contains(process_expect(0, BOOKS("link", "score-key"))->out, key.hex);
    fixture_free(fixture);

    expect_openssl(0, link.text, key.hex);
    assert_contains(
        process_expect(0, BOOKS("link", "check-score", file_path("%s&from=app", link.text).text))
            ->out,
        file_path("game=fishing\nscore=%u\ninitials=AAA\n", points).text);
    process_expect(0, BOOKS("elsewhere", "check-score", link.text, "--key", key.hex));
    strstr(link.text, "score=")[6] ^= 1;
    expect_openssl(1, link.text, key.hex);
    assert_contains(process_expect(1, BOOKS("link", "check-score", link.text))->err,
                    "the score has been changed");
    assert_contains(process_expect(1, BOOKS("link", "check-score", address))->err, "in quotes");
}

static void test_an_address_is_taken_as_people_type_it_or_refused(void **state)
{
    (void)state;
    static const char *const taken[][2] = {{"ｈｔｔｐｓ：／／a.cn/x", "https://a.cn/x"},
                                           {"HTTP://10.0.0.2:80", "HTTP://10.0.0.2:80"},
                                           {"None", "none"},
                                           {"", "none"}};
    static const char *const refused[] = {
        "example.org",       "https://",
        "javascript:x()",    "https://a.org/#top",
        "https://a.org/a b", "https://example.org/a-path-that-is-one-too-long-"};
    Settings settings = settings_initial();
    Error error;
    for (size_t i = 0; i < COUNT_OF(taken); i++) {
        assert_done(settings_set(&settings, "score_link", taken[i][0], &error), error);
        assert_string_equal(settings_text(&settings, SETTING_SCORE_LINK), taken[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(settings_set(&settings, "score_link", refused[i], &error));
        assert_contains(error.text, "http:// or https://");
    }
}

int main(int argc, char **argv)
{
    pictures = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_game_ends_with_its_score_as_plain_text),
        cmocka_unit_test(test_the_code_can_be_turned_off_and_speaks_the_tables_language),
        cmocka_unit_test(test_a_link_is_signed_and_a_changed_one_is_refused),
        cmocka_unit_test(test_an_address_is_taken_as_people_type_it_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
