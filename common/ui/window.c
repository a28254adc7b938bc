#include "common/ui/window.h"

#include <SDL.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/display/screen.h"

enum { FRAME_MS = 16, IDLE_MS = 250, DENSE_HEIGHT = 1800, USUAL_WIDTH = 1600, USUAL_HEIGHT = 940 };

/* In less, the bars' buttons would lie over each other. */
enum { LEAST_WIDTH = 1240, LEAST_HEIGHT = 600 };

struct UiWindow {
    Screen *screen;
    Ui *ui;
    SDL_Cursor *cursors[UI_CURSOR_COUNT];
    Micros shown_at;
};

UiWindow *ui_window_open(const char *title, Error *error)
{
    static const SDL_SystemCursor shapes[UI_CURSOR_COUNT] = {
        SDL_SYSTEM_CURSOR_ARROW, SDL_SYSTEM_CURSOR_IBEAM, SDL_SYSTEM_CURSOR_CROSSHAIR,
        SDL_SYSTEM_CURSOR_SIZEALL, SDL_SYSTEM_CURSOR_SIZEWE};
    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    if (window_system_available()) {
        SDL_GetDisplayUsableBounds(0, &desktop);
    }
    const int scale = desktop.h >= DENSE_HEIGHT ? 2 : 1;
    /* SDL's defaults suit a game: they swallow the click that gives focus, and turn the compositor
     * off. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const WindowOptions options = {.title = title,
                                   .windowed = true,
                                   .width = SDL_min(desktop.w, USUAL_WIDTH * scale),
                                   .height = SDL_min(desktop.h, USUAL_HEIGHT * scale),
                                   .least_width = SDL_min(desktop.w, LEAST_WIDTH * scale),
                                   .least_height = SDL_min(desktop.h, LEAST_HEIGHT * scale),
                                   .on_desktop = true};
    UiWindow *window = memory_new(1, sizeof *window);
    window->screen = screen_open_window(&options, RENDERER_CPU, (RasterOptions){0}, error);
    window->ui = window->screen ? ui_new((uint32_t)scale, error) : NULL;
    if (!window->ui) {
        ui_window_close(window);
        return NULL;
    }
    for (size_t i = 0; i < UI_CURSOR_COUNT; i++) {
        window->cursors[i] = SDL_CreateSystemCursor(shapes[i]);
    }
    window->screen->fit.one_to_one = true;
    window->ui->animating = true;
    return window;
}

void ui_window_close(UiWindow *window)
{
    if (!window) {
        return;
    }
    for (size_t i = 0; i < UI_CURSOR_COUNT; i++) {
        SDL_FreeCursor(window->cursors[i]);
    }
    ui_free(window->ui);
    screen_close(window->screen);
    free(window);
}

void ui_window_set_title(UiWindow *window, const char *title)
{
    window_display_set_title(window->screen->display, title);
}

/* From each key's own event, since SDL's present state is that after the last one in the queue. */
static void note_modifiers(Ui *ui, const SDL_KeyboardEvent *key)
{
    unsigned space = ui->modifiers & UI_SPACE;
    if (key->keysym.sym == SDLK_SPACE) {
        space = key->type == SDL_KEYDOWN ? UI_SPACE : 0;
    }
    ui->modifiers = space | (key->keysym.mod & KMOD_SHIFT ? UI_SHIFT : 0U) |
                    (key->keysym.mod & KMOD_CTRL ? UI_CTRL : 0U) |
                    (key->keysym.mod & KMOD_LALT ? UI_ALT : 0U);
}

static const char *key_name(const SDL_Keysym *key)
{
    if (key->sym == SDLK_KP_ENTER) {
        return "Return";
    }
    /* A Cyrillic or Greek layout has the shortcuts where an English one has. */
    const bool foreign = key->sym > 0xFF && !(key->sym & SDLK_SCANCODE_MASK);
    const char *name = foreign ? SDL_GetScancodeName(key->scancode) : SDL_GetKeyName(key->sym);
    return strncmp(name, "Keypad ", strlen("Keypad ")) == 0 ? name + strlen("Keypad ") : name;
}

static void press_key(Ui *ui, const SDL_Keysym *key, UiPass pass, void *context)
{
    /* A modifier alone is no key. */
    if (key->scancode >= SDL_SCANCODE_LCTRL && key->scancode <= SDL_SCANCODE_RGUI) {
        return;
    }
    char name[64];
    snprintf(name, sizeof name, "%s%s%s%s", ui->modifiers & UI_CTRL ? "Ctrl+" : "",
             ui->modifiers & UI_ALT ? "Alt+" : "", ui->modifiers & UI_SHIFT ? "Shift+" : "",
             key_name(key));
    /* To a field, pasting is just text that was typed. */
    char *pasted = ui->typing.id && strcmp(name, "Ctrl+V") == 0 ? SDL_GetClipboardText() : NULL;
    ui_run(ui, (UiEvent){pasted ? UI_TEXT : UI_KEY, .text = pasted ? pasted : name}, pass, context);
    SDL_free(pasted);
}

static UiEvent button_event(const SDL_MouseButtonEvent *event)
{
    const UiEventKind kind = event->type == SDL_MOUSEBUTTONDOWN ? UI_PRESS : UI_RELEASE;
    return (UiEvent){event->button > SDL_BUTTON_RIGHT ? UI_NOTHING : kind,
                     (UiButton)(event->button - SDL_BUTTON_LEFT), .clicks = event->clicks};
}

static void take_event(Ui *ui, const SDL_Event *event, UiPass pass, void *context)
{
    UiEvent taken = {0};
    switch (event->type) {
    case SDL_MOUSEMOTION:
        ui->pointer =
            (Vec2){(float)event->motion.x / ui->scale, (float)event->motion.y / ui->scale};
        return;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        ui->pointer =
            (Vec2){(float)event->button.x / ui->scale, (float)event->button.y / ui->scale};
        taken = button_event(&event->button);
        break;
    case SDL_MOUSEWHEEL:
        taken = (UiEvent){UI_WHEEL, .wheel = {event->wheel.preciseX, event->wheel.preciseY}};
        break;
    case SDL_KEYDOWN:
        note_modifiers(ui, &event->key);
        press_key(ui, &event->key.keysym, pass, context);
        return;
    case SDL_KEYUP:
        note_modifiers(ui, &event->key);
        return;
    case SDL_TEXTINPUT:
        taken = (UiEvent){UI_TEXT, .text = event->text.text};
        break;
    case SDL_DROPFILE:
        ui_run(ui, (UiEvent){UI_DROP, .text = event->drop.file}, pass, context);
        SDL_free(event->drop.file);
        return;
    case SDL_QUIT:
        taken.kind = UI_CLOSE;
        break;
    default:
        return;
    }
    ui_run(ui, taken, pass, context);
}

static void show(UiWindow *window)
{
    Ui *ui = window->ui;
    if (ui->copied.size > 0) {
        SDL_SetClipboardText(buffer_text(&ui->copied));
        buffer_free(&ui->copied);
    }
    if (window->cursors[ui->cursor] && window->cursors[ui->cursor] != SDL_GetCursor()) {
        SDL_SetCursor(window->cursors[ui->cursor]);
    }
    const bool had_dropped = window->screen->dropped_draws > 0;
    screen_draw(window->screen, ui->list);
    screen_present(window->screen);
    /* Only the first time, or it would be logged at every frame. */
    if (!had_dropped && window->screen->dropped_draws > 0) {
        log_warning("there is too much to draw, so part of the window is left out");
    }
}

void ui_window_step(UiWindow *window, UiPass pass, void *context)
{
    Ui *ui = window->ui;
    clock_sleep_until(window->shown_at + MILLISECONDS(FRAME_MS));
    /* An idle editor sleeps here, but wakes now and then to look at its files. */
    const bool wanted = ui->animating || SDL_WaitEventTimeout(NULL, IDLE_MS);
    SDL_PumpEvents();
    const Display *display = window->screen->display;
    const Vec2 size = vec2_scale(display->size(display), 1 / ui->scale);
    ui->window = (Rect){0, 0, size.x, size.y};
    ui->now = window->shown_at = clock_now();

    /* A pass with no event can still leave a notice, which must then be shown. */
    const UiNotice notice = ui->notice;
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        take_event(ui, &event, pass, context);
    }
    ui_run(ui, (UiEvent){0}, pass, context);
    if (wanted || ui->animating || strcmp(notice.text, ui->notice.text) != 0) {
        show(window);
    }
}
