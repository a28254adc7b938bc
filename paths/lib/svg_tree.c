#include "paths/lib/svg_tree.h"

/* Older headers declare the limits on entities only when told that the library has them. */
#define XML_DTD
#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/svg_space.h"

enum { GROWTH_LIMIT = 3, WORDS_LIMIT = GROWTH_LIMIT * TEXT_SIZE_LIMIT };

typedef struct Parsing {
    XML_Parser parser;
    SvgTree *tree;
    SvgElement *open;
    unsigned depth;
    unsigned lines_skipped;
    size_t words_size;
    Error refusal; /* empty if none */
} Parsing;

static unsigned line_reached(const Parsing *parsing)
{
    return parsing->lines_skipped + (unsigned)XML_GetCurrentLineNumber(parsing->parser);
}

#define refuse(parsing, ...)                                                                       \
    (error_write(&(parsing)->refusal, __VA_ARGS__), XML_StopParser((parsing)->parser, XML_FALSE))

/* Whether the attribute holds a name, or refers to one, and so is kept as typed. */
static bool holds_name(const char *attribute)
{
    static const char *const names[] = {
        "id",        "href",           "xlink:href",    "class",
        "data-name", "inkscape:label", SVG_MARK "path", SVG_MARK "kinds"};
    size_t index = 0;
    return text_choose(attribute, names, COUNT_OF(names), &index, NULL);
}

static void add_attribute(Buffer *words, const char *name, const char *value)
{
    buffer_add(words, name, strlen(name) + 1);
    const size_t start = words->size;
    buffer_add(words, value, strlen(value) + 1);
    if (!holds_name(name)) {
        buffer_truncate(words, start + strlen(text_fold((char *)words->data + start)) + 1);
    }
}

static SvgElement *make_element(const char *name, const char **attributes)
{
    SvgElement *element = memory_new(1, sizeof *element);
    /* Some programs give every element the namespace's prefix. */
    name += strncmp(name, "svg:", 4) == 0 ? 4 : 0;
    buffer_add(&element->words, name, strlen(name) + 1);
    for (; *attributes; attributes += 2) {
        add_attribute(&element->words, attributes[0], attributes[1]);
    }
    const char *id = svg_attribute(element, "id");
    element->id = id ? id : "";
    return element;
}

static void on_start(void *context, const char *name, const char **attributes)
{
    Parsing *parsing = context;
    SvgTree *tree = parsing->tree;
    SvgElement *element = make_element(name, attributes);
    SvgElement *parent = parsing->open;
    element->line = line_reached(parsing);
    element->parent = parent;
    if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->first_child) = element;
        parent->last_child = element;
    } else {
        tree->root = element;
    }
    tree->by_id = memory_reserve(tree->by_id, &tree->capacity, tree->count + 1, sizeof(void *));
    tree->by_id[tree->count++] = parsing->open = element;
    parsing->words_size += element->words.size;
    if (++parsing->depth > SVG_DEPTH_LIMIT) {
        refuse(parsing, "its elements are nested too deeply: more than %d levels", SVG_DEPTH_LIMIT);
    } else if (tree->count > SVG_ELEMENT_LIMIT || parsing->words_size > WORDS_LIMIT) {
        refuse(parsing, "it has too many elements: more than %d, or %d MiB of them",
               SVG_ELEMENT_LIMIT, WORDS_LIMIT >> 20);
    }
}

static void on_end(void *context, const char *name)
{
    (void)name;
    Parsing *parsing = context;
    parsing->depth--;
    parsing->open = parsing->open->parent;
}

static void on_text(void *context, const char *text, int size)
{
    const Parsing *parsing = context;
    if (parsing->open && svg_is(parsing->open, "style")) {
        buffer_add(&parsing->tree->style, text, (size_t)size);
    }
}

/* Illustrator's entities are plain text. One within another is how a small file fills memory. */
static void on_entity(void *context, const char *name, int is_parameter, const char *value,
                      int size, const char *base, const char *system_id, const char *public_id,
                      const char *notation)
{
    (void)name, (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    Parsing *parsing = context;
    if (!value) {
        refuse(parsing, "an entity names another file, and nothing outside this one is read");
    } else if (memchr(value, '&', (size_t)size)) {
        refuse(parsing, "an entity holds another, which is not allowed");
    }
}

static int compare_ids(const void *left, const void *right)
{
    const SvgElement *a = *(const SvgElement *const *)left;
    const SvgElement *b = *(const SvgElement *const *)right;
    const int order = strcmp(a->id, b->id);
    /* Of two elements with one id, the earlier counts. */
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

void svg_blank_comments(char *xml)
{
    for (char *at = xml; (at = strstr(at, "<!--"));) {
        at += strlen("<!--");
        for (const char *end = strstr(at, "-->"); end && at < end; at++) {
            /* Line ends stay, so that errors keep their lines. */
            if (*at != '\n') {
                *at = ' ';
            }
        }
        /* One that is never closed is left for the parser to report. */
        if (strncmp(at, "-->", strlen("-->")) != 0) {
            return;
        }
    }
}

/* A space between attributes may have been typed as a no-break or full-width one, and so may the
 * signs there. Captions and what stands in quotes are left as they are. */
static char *fold_markup(const char *xml)
{
    Buffer folded = {0};
    bool in_tag = false;
    char quote = 0;
    while (*xml) {
        const char *start = xml;
        const uint32_t sign = text_next_sign(&xml);
        const bool is_markup = in_tag ? !quote : sign == ' ';
        if (is_markup && sign < 0x80) {
            buffer_add_u8(&folded, (uint8_t)sign);
        } else {
            buffer_add(&folded, start, (size_t)(xml - start));
        }
        if (quote) {
            quote = *start == quote ? 0 : quote;
        } else if (in_tag && (*start == '"' || *start == '\'')) {
            quote = *start;
        } else if (*start == '<' || *start == '>') {
            in_tag = *start == '<';
        }
    }
    buffer_add_u8(&folded, 0);
    return (char *)folded.data;
}

bool svg_tree_read(SvgTree *tree, const char *xml, unsigned *line, Error *error)
{
    *tree = (SvgTree){0};
    if (!text_check(xml, error)) {
        *line = text_line_of(xml, text_find_bad_byte(xml));
        return false;
    }
    char *folded = fold_markup(xml);
    const char *utf8 = folded;
    /* The text is UTF-8 by now, whatever its declaration says. */
    Parsing parsing = {.parser = XML_ParserCreate("UTF-8"), .tree = tree};
    /* XML allows nothing before its declaration, but people leave blank lines there. */
    for (; *utf8 && strchr(SVG_SPACES, *utf8); utf8++) {
        parsing.lines_skipped += *utf8 == '\n';
    }
    XML_Parser parser = parsing.parser;
    XML_SetUserData(parser, &parsing);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetEntityDeclHandler(parser, on_entity);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser, GROWTH_LIMIT);
    const bool ok = XML_Parse(parser, utf8, (int)strlen(utf8), XML_TRUE) == XML_STATUS_OK;
    if (ok) {
        qsort(tree->by_id, tree->count, sizeof(void *), compare_ids);
    } else {
        *line = line_reached(&parsing);
        error_write(error, "cannot be read as SVG: %s",
                    parsing.refusal.text[0] ? parsing.refusal.text
                                            : XML_ErrorString(XML_GetErrorCode(parser)));
    }
    XML_ParserFree(parser);
    free(folded);
    return ok;
}

void svg_tree_free(SvgTree *tree)
{
    for (size_t i = 0; i < tree->count; i++) {
        buffer_free(&tree->by_id[i]->words);
        free(tree->by_id[i]);
    }
    free(tree->by_id);
    buffer_free(&tree->style);
    *tree = (SvgTree){0};
}

const SvgElement *svg_tree_find(const SvgTree *tree, const char *id)
{
    /* Not bsearch(), which might find any of several with one id. */
    size_t low = 0;
    for (size_t high = tree->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (strcmp(tree->by_id[middle]->id, id) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return *id && low < tree->count && !strcmp(tree->by_id[low]->id, id) ? tree->by_id[low] : NULL;
}

bool svg_is(const SvgElement *element, const char *name)
{
    return text_is(buffer_text(&element->words), name);
}

const char *svg_attribute(const SvgElement *element, const char *name)
{
    const char *start = (const char *)element->words.data;
    for (const char *at = start + strlen(start) + 1; at < start + element->words.size;) {
        const char *value = at + strlen(at) + 1;
        if (text_is(at, name)) {
            return value;
        }
        at = value + strlen(value) + 1;
    }
    return NULL;
}

bool svg_length(const SvgElement *element, const char *name, double whole, double *out,
                Error *error)
{
    const char *text = svg_attribute(element, name);
    return !text || !*text || text_is(text, "auto") || svg_read_length(text, whole, out, error) ||
           error_wrap(error, "%s", name);
}
