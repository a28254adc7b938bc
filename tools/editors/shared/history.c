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

static void apply(Documents *documents, Splice *splice)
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
    document->revision = ++documents->revision;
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

static void drop_undone(Documents *documents)
{
    while (documents->history_count > documents->done) {
        buffer_free(&documents->history[--documents->history_count].other);
    }
}

void documents_edit(Documents *documents, Document *document, Bytes text)
{
    if (text.size == document->text.size &&
        (text.size == 0 || memcmp(text.data, document->text.data, text.size) == 0)) {
        return;
    }
    Splice *last = documents->done > 0 ? &documents->history[documents->done - 1] : NULL;
    const uint64_t step = last ? last->step + !documents->step_is_open : 0;
    /* A drag is one splice, however many times it has moved. */
    if (last && last->step == step && last->document == document) {
        apply(documents, last);
        documents->done--;
    }
    drop_undone(documents);
    Splice splice = difference(document, text);
    if (splice.size == 0 && splice.other.size == 0) {
        documents->step_is_open =
            documents->done > 0 && documents->history[documents->done - 1].step == step;
        return;
    }
    splice.step = step;
    apply(documents, &splice);
    documents->history = memory_reserve(documents->history, &documents->history_capacity,
                                        documents->done + 1, sizeof splice);
    documents->history[documents->done] = splice;
    documents->history_count = ++documents->done;
    documents->step_is_open = true;
}

void documents_end_step(Documents *documents)
{
    documents->step_is_open = false;
}

/* Returns the line of the change. */
static unsigned replay(Documents *documents, Splice *splice)
{
    apply(documents, splice);
    documents->current = splice->document;
    documents->step_is_open = false;
    unsigned line = 1;
    for (size_t i = 0; i < splice->at; i++) {
        line += splice->document->text.data[i] == '\n';
    }
    return line;
}

unsigned documents_undo(Documents *documents)
{
    const size_t end = documents->done;
    unsigned line = 0;
    while (documents->done > 0 &&
           documents->history[documents->done - 1].step == documents->history[end - 1].step) {
        line = replay(documents, &documents->history[--documents->done]);
    }
    return line;
}

unsigned documents_redo(Documents *documents)
{
    const size_t start = documents->done;
    unsigned line = 0;
    while (documents->done < documents->history_count &&
           documents->history[documents->done].step == documents->history[start].step) {
        line = replay(documents, &documents->history[documents->done++]);
    }
    return line;
}

void history_forget(Documents *documents, const Document *document)
{
    const size_t done = documents->done;
    size_t kept = 0;
    for (size_t i = 0; i < documents->history_count; i++) {
        if (documents->history[i].document == document) {
            buffer_free(&documents->history[i].other);
            documents->done -= i < done;
        } else {
            documents->history[kept++] = documents->history[i];
        }
    }
    documents->history_count = kept;
    documents->step_is_open = false;
}
