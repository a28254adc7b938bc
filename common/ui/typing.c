#include "common/ui/typing.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

void typing_start(UiTyping *typing, UiId id, const char *text)
{
    *typing = (UiTyping){.id = id, .shown = true, .previous = typing->previous};
    snprintf(typing->text, sizeof typing->text, "%s", text);
    memcpy(typing->first, typing->text, sizeof typing->first);
    typing->caret = strlen(typing->text);
}

static bool skip(const char **key, const char *modifier)
{
    const bool there = strncmp(*key, modifier, strlen(modifier)) == 0;
    *key += there ? strlen(modifier) : 0;
    return there;
}

bool typing_wants_key(const char *key)
{
    static const char *const with_ctrl[] = {"A", "C", "V", "X", "Left", "Right", "Backspace"};
    const bool ctrl = skip(&key, "Ctrl+");
    skip(&key, "Shift+");
    for (size_t i = 0; ctrl && i < COUNT_OF(with_ctrl); i++) {
        if (strcmp(key, with_ctrl[i]) == 0) {
            return true;
        }
    }
    /* Function keys, and Ctrl with any other key, stay the editor's shortcuts. */
    const bool function_key = key[0] == 'F' && key[1] >= '1' && key[1] <= '9';
    return !ctrl && !function_key;
}

/* The place one character, or one word, before or after the caret. */
static size_t step(const UiTyping *typing, bool forward, bool word)
{
    const char *text = typing->text;
    size_t at = typing->caret;
    while (forward ? text[at] != '\0' : at > 0) {
        at = forward ? at + 1 : at - 1;
        const bool within_character = (text[at] & 0xC0) == 0x80;
        if (!within_character && (!word || at == 0 || strchr(" /-_", text[at - 1]))) {
            break;
        }
    }
    return at;
}

static size_t selection_start(const UiTyping *typing)
{
    return typing->caret < typing->anchor ? typing->caret : typing->anchor;
}

static size_t selection_end(const UiTyping *typing)
{
    return typing->caret + typing->anchor - selection_start(typing);
}

static void replace_selection(UiTyping *typing, const char *with, size_t size)
{
    char *text = typing->text;
    const size_t start = selection_start(typing);
    memmove(text + start, text + selection_end(typing), strlen(text + selection_end(typing)) + 1);
    typing->caret = start;
    for (const char *next = with; *next; with = next) {
        const uint32_t code = text_next_code_point(&next);
        const size_t added = (size_t)(next - with);
        /* Pasted text may hold line ends or broken UTF-8, and those are left out. */
        if (code >= ' ' && code != 0xFFFD && strlen(text) + added < size) {
            char *at = text + typing->caret;
            memmove(at + added, at, strlen(at) + 1);
            memcpy(at, with, added);
            typing->caret += added;
        }
    }
    typing->anchor = typing->caret;
}

static void move_caret(UiTyping *typing, const char *key, bool ctrl, bool shift)
{
    /* An arrow without Shift goes to that end of the selection, and no further. */
    const bool collapses = !shift && typing->caret != typing->anchor;
    if (strcmp(key, "Left") == 0) {
        typing->caret = collapses ? selection_start(typing) : step(typing, false, ctrl);
    } else if (strcmp(key, "Right") == 0) {
        typing->caret = collapses ? selection_end(typing) : step(typing, true, ctrl);
    } else if (strcmp(key, "Home") == 0 || strcmp(key, "End") == 0) {
        typing->caret = key[0] == 'H' ? 0 : strlen(typing->text);
    } else {
        return;
    }
    if (!shift) {
        typing->anchor = typing->caret;
    }
}

void typing_edit(UiTyping *typing, const UiEvent *event, size_t size, Buffer *copied)
{
    size = size < sizeof typing->text ? size : sizeof typing->text;
    if (event->kind == UI_TEXT) {
        replace_selection(typing, event->text, size);
        return;
    }
    const char *key = event->text;
    const bool ctrl = skip(&key, "Ctrl+");
    const bool shift = skip(&key, "Shift+");
    if (ctrl && strcmp(key, "A") == 0) {
        typing->anchor = 0;
        typing->caret = strlen(typing->text);
    } else if (ctrl && (strcmp(key, "C") == 0 || strcmp(key, "X") == 0)) {
        buffer_truncate(copied, 0);
        buffer_add(copied, typing->text + selection_start(typing),
                   selection_end(typing) - selection_start(typing));
        if (key[0] == 'X') {
            replace_selection(typing, "", size);
        }
    } else if (strcmp(key, "Backspace") == 0 || strcmp(key, "Delete") == 0) {
        /* With nothing selected, the character or word beside the caret is selected first. */
        if (typing->caret == typing->anchor) {
            typing->caret = step(typing, key[0] == 'D', ctrl);
        }
        replace_selection(typing, "", size);
    } else {
        move_caret(typing, key, ctrl, shift);
    }
}
