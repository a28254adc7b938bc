#include "common/base/ini_layer.h"

#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"

/* Here an error begins with the line, and ini_layer() puts the file before that. */

static void mark_as_base(IniOutline *outline)
{
    for (size_t i = 0; i < outline->count; i++) {
        IniSection *section = &outline->sections[i];
        section->base_line = section->line;
        section->line = 0;
        for (size_t k = 0; k < section->key_count; k++) {
            section->keys[k].base_line = section->keys[k].line;
            section->keys[k].line = 0;
        }
    }
}

/* Which of the nameless sections of its kind `name` means; 0 if it is a name. */
static uint32_t number_in(const IniOutline *layered, const char *kind, const char *name)
{
    uint32_t number = 0;
    if (ini_outline_find(layered, kind, "")) {
        number_read_u32(name, 1, INI_SECTION_LIMIT, &number, NULL);
    }
    return number;
}

static IniSection *find(const IniOutline *layered, const char *kind, const char *name,
                        uint32_t number)
{
    if (number == 0) {
        return ini_outline_find(layered, kind, name);
    }
    for (size_t i = 0; i < layered->count; i++) {
        if (layered->sections[i].number == number && text_is(layered->sections[i].kind, kind)) {
            return &layered->sections[i];
        }
    }
    return NULL;
}

/* Where the sections of that kind begin, or end; the file's end if there are none. */
static size_t run_of(const IniOutline *layered, const char *kind, bool end)
{
    for (size_t step = 0; step < layered->count; step++) {
        const size_t i = end ? layered->count - 1 - step : step;
        if (text_is(layered->sections[i].kind, kind)) {
            return i + end;
        }
    }
    return layered->count;
}

/* The first of a new kind goes before whatever follows it in its own file, since a section may
 * name only those above it. */
static size_t place_for(const IniOutline *layered, const IniOutline *own, size_t index)
{
    const char *kind = own->sections[index].kind;
    if (run_of(layered, kind, false) < layered->count) {
        return run_of(layered, kind, true);
    }
    size_t place = layered->count;
    while (place == layered->count && ++index < own->count) {
        place = run_of(layered, own->sections[index].kind, false);
    }
    return place;
}

static bool change_keys(IniSection *section, const IniSection *own, Error *error)
{
    for (size_t i = 0; i < own->key_count; i++) {
        const IniKey *key = &own->keys[i];
        IniKey *old = ini_section_key(section, key->name);
        if (*key->value) {
            ini_section_put(section, key->name, key->value)->line = key->line;
        } else if (old) {
            ini_section_remove(section, old);
        } else {
            return error_set(error, "%u: %s: it has no value, and the base has no such key to drop",
                             key->line, key->name);
        }
    }
    return true;
}

static bool lay_section(IniOutline *layered, const IniOutline *own, size_t index, Error *error)
{
    const IniSection *upper = &own->sections[index];
    const uint32_t number =
        *upper->name ? number_in(layered, upper->kind, upper->name) : upper->number;
    IniSection *section = find(layered, upper->kind, upper->name, number);
    if (!section) {
        section = ini_outline_insert(layered, place_for(layered, own, index), upper->kind,
                                     number ? "" : upper->name);
        section->number = number;
    } else if (section->line > 0) {
        return error_set(error, "%u: this [%s] is the same as that of line %u", upper->line,
                         upper->kind, section->line);
    }
    section->line = upper->line;
    return change_keys(section, upper, error);
}

static IniSection *target_of(const IniOutline *layered, const IniSection *section)
{
    const IniKey *before = ini_section_key(section, INI_BEFORE_KEY);
    return before ? find(layered, section->kind, before->value,
                         number_in(layered, section->kind, before->value))
                  : NULL;
}

/* Makes the move at the end of the chain that starts at `section`: one whose target stays put. */
static bool make_one_move(IniOutline *layered, IniSection *section, Error *error)
{
    IniSection *next = target_of(layered, section);
    for (size_t steps = 0; ini_section_key(next, INI_BEFORE_KEY); steps++) {
        if (steps == layered->count) {
            return error_set(error, "%u: " INI_BEFORE_KEY ": this leads round to [%s %s] again",
                             ini_section_key(section, INI_BEFORE_KEY)->line, section->kind,
                             section->name);
        }
        section = next;
        next = target_of(layered, section);
    }
    IniKey *before = ini_section_key(section, INI_BEFORE_KEY);
    if (!next) {
        return error_set(error, "%u: " INI_BEFORE_KEY ": there is no [%s %s]", before->line,
                         section->kind, before->value);
    }
    ini_section_remove(section, before);
    const IniSection moved = *section;
    if (next > section) {
        memmove(section, section + 1, (size_t)(--next - section) * sizeof moved);
    } else {
        memmove(next + 1, next, (size_t)(section - next) * sizeof moved);
    }
    *next = moved;
    return true;
}

/* A section's target is moved first, so the order of the upper file does not part the two. */
static bool move_section(IniOutline *layered, IniSection *section, IniKey *before, Error *error)
{
    (void)before;
    const unsigned line = section->line;
    bool ok = true;
    while (ok && ini_section_key(section, INI_BEFORE_KEY)) {
        ok = make_one_move(layered, section, error);
        for (section = layered->sections; section->line != line;) {
            section++;
        }
    }
    return ok;
}

static bool remove_section(IniOutline *layered, IniSection *section, IniKey *key, Error *error)
{
    bool removed = false;
    if (!number_read_switch(key->value, &removed, error)) {
        return error_wrap(error, "%u: " INI_REMOVE_KEY, key->line);
    }
    if (!removed) {
        ini_section_remove(section, key);
    } else if (section->base_line > 0) {
        ini_outline_remove(layered, section);
    } else {
        return error_set(error, "%u: " INI_REMOVE_KEY ": the base has no [%s%s%s]", key->line,
                         section->kind, *section->name ? " " : "", section->name);
    }
    return true;
}

/* Acts on each key of that name, in the order of the upper file. */
static bool obey(IniOutline *layered, const IniOutline *own, const char *name,
                 bool (*act)(IniOutline *, IniSection *, IniKey *, Error *), Error *error)
{
    for (size_t i = 1; i < own->count; i++) {
        const bool is_asked = ini_section_key(&own->sections[i], name) != NULL;
        for (size_t at = 1; is_asked && at < layered->count; at++) {
            IniSection *section = &layered->sections[at];
            IniKey *key = ini_section_key(section, name);
            if (key && section->line == own->sections[i].line &&
                !act(layered, section, key, error)) {
                return false;
            }
        }
    }
    return true;
}

static bool lay(IniOutline *layered, const IniOutline *own, Error *error)
{
    bool ok = change_keys(layered->sections, own->sections, error);
    for (size_t i = 1; ok && i < own->count; i++) {
        ok = lay_section(layered, own, i, error);
    }
    /* Removing comes last, so that a section may take the place of one that goes. */
    return ok && obey(layered, own, INI_BEFORE_KEY, move_section, error) &&
           obey(layered, own, INI_REMOVE_KEY, remove_section, error);
}

bool ini_layer(IniOutline *layered, const char *base_name, Bytes base, const char *own_name,
               Bytes own, Error *error)
{
    IniOutline upper = {0};
    bool ok = ini_outline_read(layered, base_name, base, error) &&
              ini_outline_read(&upper, own_name, own, error);
    mark_as_base(layered);
    Error cause;
    ok = ok && (lay(layered, &upper, &cause) || error_set(error, "%s:%s", own_name, cause.text));
    ini_outline_free(&upper);
    return ok;
}
