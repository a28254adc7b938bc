#include "app/games/shared/data_value.h"
#include "app/games/shared/light.h"
#include "tests/support/test.h"

static void a_cue_is_read_as_it_is_typed_or_refused_with_its_cause(void **state)
{
    (void)state;
    const DataField field = {"cue", AS_LIGHT("none")};
    LightCue cue;
    Error error;
    assert_done(
        data_read_value(&(DataReader){0}, &field, (char[]){"Chase  #FFC020\t1.5"}, &cue, &error),
        error);
    assert_true(cue.pattern == LIGHT_CHASE && cue.rgb == 0xFFC020 && cue.ticks == 90);
    const char *const refused[][2] = {{"strobe seat 1", "'strobe'"},
                                      {"fade seat", "a colour and seconds"},
                                      {"fade red 1", "red"},
                                      {"fade seat 0.05", "0.2"},
                                      {"none seat 1", "nothing may follow"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        FilePath value = file_path("%s", refused[i][0]);
        assert_false(data_read_value(&(DataReader){0}, &field, value.text, &cue, &error));
        assert_contains(error.text, refused[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cue_is_read_as_it_is_typed_or_refused_with_its_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
