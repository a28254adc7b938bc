/* A small form, worked by events with no window. */
#include "common/gfx/raster/raster.h"
#include "common/ui/pass.h"
#include "common/ui/widgets.h"
#include "tests/support/test.h"

enum { NAME, AMOUNT, CHOICE, BUTTON, ROW = 30 };

typedef struct WidgetForm {
    Ui *ui;
    char name[8];
    float amount;
    size_t choice;
    unsigned clicks;
    unsigned shortcuts;
    float amount_at_click;
} WidgetForm;

static Rect row(int index)
{
    return (Rect){0, (float)index * ROW, 200, ROW};
}

static void describe(void *context, Ui *ui)
{
    static const UiMenuItem items[] = {{.label = "first"}, {.label = "second"}};
    WidgetForm *form = context;
    form->shortcuts += ui_take_key(ui, "S") + ui_take_key(ui, "Ctrl+S");
    if (ui_button(ui, row(BUTTON), (UiButtonStyle){.label = "Go"})) {
        form->clicks++;
        form->amount_at_click = form->amount;
    }
    ui_field(ui, row(NAME), "Name", form->name, sizeof form->name);
    ui_number(ui, row(AMOUNT), "Amount", &form->amount, (UiRange){0, 100, .step = 0.1F});
    ui_dropdown(ui, row(CHOICE), "Choice", items, COUNT_OF(items), &form->choice);
}

static void send(WidgetForm *form, UiEventKind kind, const char *text)
{
    ui_run(form->ui, (UiEvent){kind, .text = text}, describe, form);
}

static void drag(WidgetForm *form, int index, float across)
{
    form->ui->pointer = rect_centre(row(index));
    send(form, UI_PRESS, NULL);
    form->ui->pointer.x += across;
    send(form, UI_RELEASE, NULL);
}

static int open_form(void **state)
{
    WidgetForm *form = memory_new(1, sizeof *form);
    Error error;
    *form = (WidgetForm){ui_new(1, &error), "reef", .amount = 5};
    assert_done(form->ui, error);
    form->ui->window = (Rect){0, 0, 400, 300};
    *state = form;
    return 0;
}

static int close_form(void **state)
{
    WidgetForm *form = *state;
    ui_free(form->ui);
    free(form);
    return 0;
}

static void typing_edits_whole_characters_within_the_size(void **state)
{
    WidgetForm *form = *state;
    drag(form, NAME, 0);
    send(form, UI_KEY, "S");
    send(form, UI_TEXT, "a鱼b\n群");
    send(form, UI_KEY, "Left");
    send(form, UI_KEY, "Backspace");
    send(form, UI_KEY, "Shift+End");
    send(form, UI_KEY, "Ctrl+X");
    assert_string_equal(buffer_text(&form->ui->copied), "b");
    assert_string_equal(form->name, "reef");
    assert_int_equal(form->shortcuts, 0);

    send(form, UI_KEY, "Ctrl+S");
    assert_string_equal(form->name, "a");
    assert_int_equal(form->shortcuts, 1);

    drag(form, NAME, 0);
    send(form, UI_TEXT, "other");
    send(form, UI_KEY, "Escape");
    assert_string_equal(form->name, "a");
}

static void a_number_is_dragged_or_typed_and_never_misread(void **state)
{
    WidgetForm *form = *state;
    drag(form, AMOUNT, 23);
    assert_string_equal(file_path("%.7g", form->amount).text, "7.3");
    drag(form, AMOUNT, -500);
    assert_near(form->amount, 0, 0);

    static const char *const refused[][2] = {
        {"1,5", "comma"}, {"101", "out of range"}, {"nan", "not a number"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        drag(form, AMOUNT, 0);
        send(form, UI_TEXT, refused[i][0]);
        send(form, UI_KEY, "Return");
        assert_contains(form->ui->notice.text, refused[i][1]);
        assert_near(form->amount, 0, 0);
    }

    drag(form, NAME, 0);
    send(form, UI_KEY, "Tab");
    send(form, UI_TEXT, " １２．５");
    drag(form, BUTTON, 0);
    assert_near(form->amount_at_click, 12.5, 0);
}

static void an_open_list_covers_what_lies_under_it(void **state)
{
    WidgetForm *form = *state;
    drag(form, CHOICE, 0);
    Image picture = raster_picture(form->ui->list, 400, 300);
    const uint8_t *pixel = image_pixel(&picture, 180, BUTTON * ROW + ROW / 2);
    assert_int_equal(pixel[2], UI_PANEL.blue);
    image_free(&picture);

    drag(form, BUTTON + 1, 0);
    assert_int_equal(form->choice, 1);
    drag(form, CHOICE, 0);
    drag(form, BUTTON, 0);
    assert_int_equal(form->choice, 0);
    assert_int_equal(form->clicks, 0);
    drag(form, BUTTON, 500);
    assert_int_equal(form->clicks, 0);
    drag(form, BUTTON, 0);
    assert_int_equal(form->clicks, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(typing_edits_whole_characters_within_the_size, open_form,
                                        close_form),
        cmocka_unit_test_setup_teardown(a_number_is_dragged_or_typed_and_never_misread, open_form,
                                        close_form),
        cmocka_unit_test_setup_teardown(an_open_list_covers_what_lies_under_it, open_form,
                                        close_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
