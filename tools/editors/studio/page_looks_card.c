#include "tools/editors/studio/page_looks_card.h"

enum { CARD_HEIGHT = 60, SAMPLE_WIDTH = 170, BUTTON_WIDTH = 92 };

CardDeed file_card_show(Studio *studio, Rect *column, const FileCard *card, Rect *sample)
{
    Ui *ui = studio->ui;
    const Rect whole = rect_cut_top(column, CARD_HEIGHT);
    rect_cut_top(column, UI_GAP);
    ui_fill_rounded(ui, whole, UI_RADIUS, card->is_chosen ? UI_ACCENT : UI_EDGE);
    ui_fill_rounded(ui, rect_inset(whole, 1, 1), UI_RADIUS - 1, UI_PANEL);
    Rect inside = rect_inset(whole, 5, 4);
    *sample = rect_cut_left(&inside, SAMPLE_WIDTH);
    ui_fill_rounded(ui, *sample, UI_RADIUS, UI_DEEP);
    *sample = rect_inset(*sample, 4, 2);
    rect_cut_left(&inside, UI_MARGIN);
    const Rect buttons = rect_cut_right(&inside, BUTTON_WIDTH);
    rect_cut_right(&inside, UI_GAP);

    const uint64_t outer = ui->scope;
    ui->scope = ui_id(ui, card->title);
    CardDeed deed = CARD_LEFT_ALONE;
    Rect button = {buttons.x, buttons.y, buttons.width, UI_ROW};
    if (ui_button(ui, button, (UiButtonStyle){.label = "Choose..."})) {
        deed = CARD_WANTS_FILE;
    }
    button.y = rect_bottom(buttons) - UI_ROW;
    if (card->is_own && ui_button(ui, button, (UiButtonStyle){"Remove", .flat = true})) {
        deed = CARD_TAKEN_BACK;
    }
    if (ui_touch(ui, ui_id(ui, "card"), whole).pressed) {
        deed = CARD_CHOSEN;
    }
    ui->scope = outer;

    ui_text(ui, rect_cut_top(&inside, 18), card->title,
            (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    ui_text(ui, rect_cut_top(&inside, 17), card->help, (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
    const Colour ink = card->is_own ? UI_ACCENT : UI_FAINT;
    ui_text(ui, inside, card->state,
            (UiTextStyle){UI_SMALL, card->is_amiss ? UI_WARNING : ink, ALIGN_LEFT});
    return deed;
}
