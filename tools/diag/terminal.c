#include "tools/diag/terminal.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>

#include "tools/diag/print_findings.h"

static void on_crash(int number)
{
    endwin();
    raise(number);
}

bool terminal_open(Error *error)
{
    setlocale(LC_CTYPE, "");
    /* A cabinet seldom knows the newest terminals, which all understand this one. */
    if (!newterm(NULL, stdout, stdin) && !newterm("xterm", stdout, stdin)) {
        return error_set(error, "the terminal is unknown: set TERM, or use a command");
    }
    /* It cannot move its cursor. */
    if (!tigetstr("cup")) {
        endwin();
        return error_set(error, "this terminal cannot show the live screen: use a command");
    }
    /* A crash must not leave the technician's terminal without its echo. */
    const struct sigaction restoring = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGABRT, &restoring, NULL);
    sigaction(SIGSEGV, &restoring, NULL);
    cbreak();
    noecho();
    nodelay(stdscr, true);
    keypad(stdscr, true);
    /* By default Esc takes a second, in case it begins the code of another key. */
    set_escdelay(50);
    curs_set(0);
    if (start_color() == OK) {
        const short ground = use_default_colors() == OK ? -1 : COLOR_BLACK;
        init_pair(STYLE_GOOD, COLOR_GREEN, ground);
        init_pair(STYLE_WARNING, COLOR_YELLOW, ground);
        init_pair(STYLE_BAD, COLOR_RED, ground);
        init_pair(STYLE_LIT, COLOR_GREEN, ground);
        init_pair(STYLE_ALARM, COLOR_RED, ground);
        init_pair(STYLE_BAR, COLOR_CYAN, ground);
    }
    return true;
}

void terminal_close(void)
{
    endwin();
}

static void use(TerminalStyle style)
{
    static const attr_t looks[STYLE_COUNT] = {
        [STYLE_FAINT] = A_DIM,   [STYLE_STRONG] = A_BOLD,   [STYLE_BAD] = A_BOLD,
        [STYLE_LIT] = A_REVERSE, [STYLE_ALARM] = A_REVERSE, [STYLE_BAR] = A_REVERSE};
    /* The styles from STYLE_GOOD on have a colour pair of their own number. */
    attr_set(looks[style], (short)(style >= STYLE_GOOD && has_colors() ? style : 0), NULL);
}

int terminal_print(int row, int column, TerminalStyle style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (column < COLS) {
        use(style);
        mvaddnstr(row, column, text, COLS - column);
    }
    return column + size;
}

void terminal_fill_row(int row, TerminalStyle style)
{
    terminal_print(row, 0, style, "%*s", COLS, "");
}

TerminalStyle terminal_style_of(Grade grade)
{
    static const TerminalStyle styles[] = {STYLE_GOOD, STYLE_WARNING, STYLE_FAINT, STYLE_BAD};
    return styles[grade];
}

int terminal_page_end(void)
{
    return LINES - 2;
}

static int list_one(int row, const Finding *finding)
{
    enum { INDENT = 18 };
    const Grade grade = finding->kind->grade;
    terminal_print(row, 1, terminal_style_of(grade), "%s %s", grade_label(grade), finding->check);
    Buffer sentence = english_sentence(finding);
    for (const char *rest = buffer_text(&sentence); *rest && row < terminal_page_end(); row++) {
        const int size = fit_line(rest, COLS - INDENT - 1);
        terminal_print(row, INDENT, STYLE_PLAIN, "%.*s", size, rest);
        rest += size + (rest[size] == ' ');
    }
    buffer_free(&sentence);
    return row;
}

void terminal_list(int row, const Findings *findings, size_t first)
{
    size_t number = 0;
    /* Two passes: those that fail, and then the rest. */
    for (int failing = 1; failing >= 0; failing--) {
        for (size_t i = 0; i < findings->count; i++) {
            const Finding *finding = &findings->items[i];
            if ((finding->kind->grade == GRADE_FAIL) != failing || number++ < first) {
                continue;
            }
            if (row >= terminal_page_end()) {
                terminal_print(terminal_page_end(), COLS - 11, STYLE_WARNING, "%zu more",
                               findings->count - number + 1);
                return;
            }
            row = list_one(row, finding);
        }
    }
}
