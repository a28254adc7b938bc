/* What F5 hands to the game, for which a script stands in that lists its arguments. */
#include <sys/stat.h>
#include <sys/wait.h>

#include "tests/support/test.h"
#include "tools/editors/particles/model.h"
#include "tools/editors/shared/playtest.h"

#define PETALS(rate) "[emitter a]\nsprite = effects/petal\nlife = 1\nrate = " rate "\n"

static void assert_holds(const char *name, const char *text)
{
    Buffer found = test_read(test_scratch(name).text);
    assert_contains(buffer_text(&found), text);
    buffer_free(&found);
}

static void the_game_gets_the_pack_the_picture_and_unsaved_edits(void **state)
{
    (void)state;
    Playtest playtest = {.game = {test_save("game", "#!/bin/sh\necho \"$@\" >\"$0.words\"\n"),
                                  "my.pack", "my-keys"}};
    assert_int_equal(chmod(playtest.game.program.text, 0700), 0);
    /* The preview finds a picture however its name is spelt, so the game must get it too. */
    test_save("work/Petal.PNG", "a picture");
    Documents documents = {.kind = &EFFECT_DOCUMENTS};
    Error error;
    assert_done(documents_open(&documents, test_save("work/catch.fx", PETALS("5")).text, &error),
                error);
    documents_edit(&documents, documents.current, test_bytes(PETALS("7")));
    assert_done(
        playtest_start(&playtest, test_scratch("trial").text, "effects", &documents, &error),
        error);
    assert_int_equal(waitpid(playtest.process, NULL, 0), playtest.process);
    assert_holds("game.words", "--pack my.pack --keys my-keys");
    assert_holds("trial/content/effects/petal.png", "a picture");
    assert_holds("trial/content/effects/catch.fx", "rate = 7");

    documents_edit(&documents, documents.current, test_bytes(PETALS("9")));
    assert_done(playtest_follow(&playtest, &documents, &error), error);
    assert_holds("trial/content/effects/catch.fx", "rate = 9");
    assert_holds("work/catch.fx", "rate = 5");
    documents_free(&documents);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_gets_the_pack_the_picture_and_unsaved_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
