#include "tools/editors/shared/history.h"

#include <string.h>

#include "common/base/memory.h"

/* One stretch of a document, replaced. Applying it swaps the two texts, which makes it its own
 * undoing. */
struct Splice {
    Document *document;
    uint64_t step;
    size_t at;
    size_t size;  /* of the stretch that is now in the document */
    Buffer other; /* what would take its place */
};

static void apply(Splice *splice, uint64_t *revision)
{
    Document *document = splice->document;
    const char *old = buffer_text(&document->text);
    const size_t end = splice->at + splice->size;
    Buffer text = {0};
    buffer_add(&text, old, splice->at);
    buffer_add(&text, buffer_text(&splice->other), splice->other.size);
    buffer_add(&text, old + end, document->text.size - end);

    splice->size = splice->other.size;
    buffer_truncate(&splice->other, 0);
    buffer_add(&splice->other, old + splice->at, end - splice->at);
    buffer_free(&document->text);
    document->text = text;
    document->revision = ++*revision;
}

/* The least splice that makes `text` of the document. */
static Splice difference(Document *document, Bytes text)
{
    const Bytes old = buffer_bytes(&document->text);
    const size_t shorter = old.size < text.size ? old.size : text.size;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && old.data[head] == text.data[head]) {
        head++;
    }
    while (head + tail < shorter &&
           old.data[old.size - 1 - tail] == text.data[text.size - 1 - tail]) {
        tail++;
    }
    Splice splice = {.document = document, .at = head, .size = old.size - head - tail};
    if (text.size > head + tail) {
        buffer_add(&splice.other, text.data + head, text.size - head - tail);
    }
    return splice;
}

static void drop_undone(History *history)
{
    while (history->count > history->done) {
        buffer_free(&history->splices[--history->count].other);
    }
}

void history_edit(History *history, Document *document, Bytes text, uint64_t *revision)
{
    if (text.size == document->text.size &&
        (text.size == 0 || memcmp(text.data, document->text.data, text.size) == 0)) {
        return;
    }
    Splice *last = history->done > 0 ? &history->splices[history->done - 1] : NULL;
    const uint64_t step = last ? last->step + !history->step_is_open : 0;
    /* A drag is one splice, however many times it has moved. */
    if (last && last->step == step && last->document == document) {
        apply(last, revision);
        history->done--;
    }
    /* A new edit cannot be followed by what was undone before it. */
    drop_undone(history);
    Splice splice = difference(document, text);
    /* A drag that has come back to where it began leaves nothing to undo. */
    if (splice.size == 0 && splice.other.size == 0) {
        history->step_is_open =
            history->done > 0 && history->splices[history->done - 1].step == step;
        return;
    }
    splice.step = step;
    apply(&splice, revision);
    history->splices =
        memory_reserve(history->splices, &history->capacity, history->done + 1, sizeof splice);
    history->splices[history->done] = splice;
    history->count = ++history->done;
    history->step_is_open = true;
}

/* Returns the line of the change. */
static unsigned replay(History *history, Splice *splice, Document **changed, uint64_t *revision)
{
    apply(splice, revision);
    *changed = splice->document;
    history->step_is_open = false;
    unsigned line = 1;
    for (size_t i = 0; i < splice->at; i++) {
        line += splice->document->text.data[i] == '\n';
    }
    return line;
}

unsigned history_undo(History *history, Document **changed, uint64_t *revision)
{
    const size_t end = history->done;
    unsigned line = 0;
    while (history->done > 0 &&
           history->splices[history->done - 1].step == history->splices[end - 1].step) {
        line = replay(history, &history->splices[--history->done], changed, revision);
    }
    return line;
}

unsigned history_redo(History *history, Document **changed, uint64_t *revision)
{
    const size_t start = history->done;
    unsigned line = 0;
    while (history->done < history->count &&
           history->splices[history->done].step == history->splices[start].step) {
        line = replay(history, &history->splices[history->done++], changed, revision);
    }
    return line;
}

void history_cancel_step(History *history, uint64_t *revision)
{
    if (history->step_is_open) {
        history_undo(history, &(Document *){NULL}, revision);
        drop_undone(history);
    }
}

void history_forget(History *history, const Document *document)
{
    const size_t done = history->done;
    size_t kept = 0;
    for (size_t i = 0; i < history->count; i++) {
        if (history->splices[i].document == document) {
            buffer_free(&history->splices[i].other);
            history->done -= i < done;
        } else {
            history->splices[kept++] = history->splices[i];
        }
    }
    history->count = kept;
    history->step_is_open = false;
}
