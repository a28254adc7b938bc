#include "common/formats/xml_tree.h"

/* Older headers declare the limits on entities only when told that the library has them. */
#define XML_DTD
#include <expat.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { GROWTH_LIMIT = 3, WORDS_LIMIT = GROWTH_LIMIT * TEXT_SIZE_LIMIT, BINDING_LIMIT = 256 };

/* What an xmlns attribute says. Expat's own namespaces would refuse a prefix that is not declared,
 * as people leave "xlink:" when they cut a piece out of a drawing. */
typedef struct Binding {
    char *prefix; /* with its colon, or empty */
    char *address;
    unsigned depth;
} Binding;

typedef struct Parsing {
    XML_Parser parser;
    const XmlDialect *dialect;
    Binding bindings[BINDING_LIMIT];
    size_t binding_count;
    const char *root_address;
    XmlTree *tree;
    XmlElement *open;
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

static const Binding *binding_of(const Parsing *parsing, const char *name, size_t prefix_size)
{
    for (size_t i = parsing->binding_count; i-- > 0;) {
        const char *prefix = parsing->bindings[i].prefix;
        if (strlen(prefix) == prefix_size && strncmp(prefix, name, prefix_size) == 0) {
            return &parsing->bindings[i];
        }
    }
    return NULL;
}

static void add_bindings(Parsing *parsing, const char **attributes)
{
    const size_t size = strlen("xmlns");
    for (; *attributes && parsing->dialect->namespaces; attributes += 2) {
        const char *name = attributes[0];
        if (strncmp(name, "xmlns", size) != 0 || (name[size] != ':' && name[size] != '\0')) {
            continue;
        }
        if (parsing->binding_count == BINDING_LIMIT) {
            refuse(parsing, "it declares more than %d namespaces", BINDING_LIMIT);
            return;
        }
        Buffer prefix = {0};
        buffer_print(&prefix, "%s%s", name + size + (name[size] == ':'), name[size] ? ":" : "");
        parsing->bindings[parsing->binding_count++] =
            (Binding){memory_copy_string(buffer_text(&prefix)), memory_copy_string(attributes[1]),
                      parsing->depth};
        buffer_free(&prefix);
    }
}

/* Those of the elements at that depth and deeper. */
static void drop_bindings(Parsing *parsing, unsigned depth)
{
    while (parsing->binding_count > 0 &&
           parsing->bindings[parsing->binding_count - 1].depth >= depth) {
        Binding *binding = &parsing->bindings[--parsing->binding_count];
        free(binding->prefix);
        free(binding->address);
    }
}

static const char *prefix_for(const Parsing *parsing, const char *address)
{
    for (const XmlNamespace *known = parsing->dialect->namespaces; known->address; known++) {
        if (strcmp(address, known->address) == 0) {
            return known->prefix;
        }
    }
    return !*address || strcmp(address, parsing->root_address) == 0 ? "" : "?:";
}

/* An attribute with no prefix is in no namespace. */
static void add_name(Parsing *parsing, Buffer *words, const char *name, bool is_element)
{
    const size_t size = strchr(name, ':') ? strcspn(name, ":") + 1 : 0;
    const Binding *binding = is_element || size > 0 ? binding_of(parsing, name, size) : NULL;
    if (!parsing->root_address) {
        parsing->root_address = binding ? binding->address : "";
    }
    if (binding) {
        buffer_print(words, "%s", prefix_for(parsing, binding->address));
        name += size;
    } else if (is_element && strncmp(name, "svg:", size) == 0) {
        name += size;
    }
    buffer_add(words, name, strlen(name) + 1);
}

static void add_attribute(Parsing *parsing, Buffer *words, const char *name, const char *value)
{
    const size_t name_start = words->size;
    add_name(parsing, words, name, false);
    const char *const *kept = parsing->dialect->name_attributes;
    while (*kept && !text_is((const char *)words->data + name_start, *kept)) {
        kept++;
    }
    const size_t start = words->size;
    buffer_add(words, value, strlen(value) + 1);
    if (!*kept) {
        buffer_truncate(words, start + strlen(text_fold((char *)words->data + start)) + 1);
    }
}

static XmlElement *make_element(Parsing *parsing, const char *name, const char **attributes)
{
    XmlElement *element = memory_new(1, sizeof *element);
    add_name(parsing, &element->words, name, true);
    for (; *attributes; attributes += 2) {
        add_attribute(parsing, &element->words, attributes[0], attributes[1]);
    }
    const char *id = xml_attribute(element, "id");
    element->id = id ? id : "";
    return element;
}

static void on_start(void *context, const char *name, const char **attributes)
{
    Parsing *parsing = context;
    XmlTree *tree = parsing->tree;
    add_bindings(parsing, attributes);
    XmlElement *element = make_element(parsing, name, attributes);
    XmlElement *parent = parsing->open;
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
    if (++parsing->depth > XML_DEPTH_LIMIT) {
        refuse(parsing, "its elements are nested too deeply: more than %d levels", XML_DEPTH_LIMIT);
    } else if (tree->count > XML_ELEMENT_LIMIT || parsing->words_size > WORDS_LIMIT) {
        refuse(parsing, "it has too many elements: more than %d, or %d MiB of them",
               XML_ELEMENT_LIMIT, WORDS_LIMIT >> 20);
    }
}

static void on_end(void *context, const char *name)
{
    (void)name;
    Parsing *parsing = context;
    drop_bindings(parsing, --parsing->depth);
    parsing->open = parsing->open->parent;
}

static void on_text(void *context, const char *text, int size)
{
    const Parsing *parsing = context;
    if (parsing->open && xml_is(parsing->open, "style")) {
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
    const XmlElement *a = *(const XmlElement *const *)left;
    const XmlElement *b = *(const XmlElement *const *)right;
    const int order = strcmp(a->id, b->id);
    /* Of two elements with one id, the earlier counts. */
    return order != 0 ? order : (a->line > b->line) - (a->line < b->line);
}

void xml_blank_comments(char *xml)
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

bool xml_tree_read(XmlTree *tree, const char *xml, const XmlDialect *dialect, unsigned *line,
                   Error *error)
{
    *tree = (XmlTree){0};
    if (!text_check(xml, error)) {
        *line = text_line_of(xml, text_find_bad_byte(xml));
        return false;
    }
    char *folded = fold_markup(xml);
    const char *utf8 = folded;
    /* The text is UTF-8 by now, whatever its declaration says. */
    Parsing parsing = {.parser = XML_ParserCreate("UTF-8"), .dialect = dialect, .tree = tree};
    /* XML allows nothing before its declaration, but people leave blank lines there. */
    for (; *utf8 && strchr(XML_SPACES, *utf8); utf8++) {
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
        error_write(error, "cannot be read as %s: %s", dialect->name,
                    parsing.refusal.text[0] ? parsing.refusal.text
                                            : XML_ErrorString(XML_GetErrorCode(parser)));
    }
    XML_ParserFree(parser);
    drop_bindings(&parsing, 0);
    free(folded);
    return ok;
}

bool xml_tree_read_file(XmlTree *tree, const char *name, Bytes content, const XmlDialect *dialect,
                        Error *error)
{
    *tree = (XmlTree){0};
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    xml_blank_comments(text.next);
    unsigned line = 1;
    const bool ok = xml_tree_read(tree, text.next, dialect, &line, error) ||
                    error_wrap(error, "%s:%u", name, line);
    text_free(&text);
    return ok;
}

void xml_tree_free(XmlTree *tree)
{
    for (size_t i = 0; i < tree->count; i++) {
        buffer_free(&tree->by_id[i]->words);
        free(tree->by_id[i]);
    }
    free(tree->by_id);
    buffer_free(&tree->style);
    *tree = (XmlTree){0};
}

const XmlElement *xml_tree_find(const XmlTree *tree, const char *id)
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

bool xml_root_is(const char *xml, const char *name)
{
    for (const char *at = xml; at && (at = strchr(at, '<'));) {
        if (strncmp(++at, "!--", strlen("!--")) == 0) {
            at = strstr(at, "-->");
        } else if (*at != '?' && *at != '!') {
            return strcspn(at, XML_SPACES "/>") == strlen(name) &&
                   strncasecmp(at, name, strlen(name)) == 0;
        }
    }
    return false;
}

bool xml_is(const XmlElement *element, const char *name)
{
    return text_is(buffer_text(&element->words), name);
}

const char *xml_attribute(const XmlElement *element, const char *name)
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

const XmlElement *xml_child(const XmlElement *element, const char *name)
{
    const XmlElement *child = element->first_child;
    while (child && !xml_is(child, name)) {
        child = child->next;
    }
    return child;
}

bool xml_number(const XmlElement *element, const char *name, double limit, double *out,
                Error *error)
{
    const char *text = xml_attribute(element, name);
    return !text || number_read(text, -limit, limit, out, error) || error_wrap(error, "%s", name);
}
