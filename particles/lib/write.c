#include "particles/lib/write.h"

#include <string.h>

#include "common/base/ini.h"
#include "common/base/number.h"

float key_number(const EmitterKey *key, float field)
{
    if (!key->degrees) {
        return field;
    }
    /* The fewest decimals of a degree that give back the very same radians. */
    const double exact = field / (double)RADIANS(1.0F);
    for (int decimals = 0; decimals <= 5; decimals++) {
        const double scale = pow(10, decimals);
        const float rounded = (float)(round(exact * scale) / scale);
        if (RADIANS(rounded) == field) {
            return rounded;
        }
    }
    return (float)exact;
}

static NumberText spell(const EmitterKey *key, float field)
{
    return number_text(key_number(key, field));
}

static void write_range(const EmitterKey *key, const Range *range, Buffer *out)
{
    buffer_print(out, "%s", spell(key, range->low).text);
    if (range->high != range->low) {
        buffer_print(out, " %s", spell(key, range->high).text);
    }
}

static void write_shape(const Emitter *emitter, Buffer *out)
{
    buffer_print(out, "%s", SHAPE_NAMES[emitter->shape]);
    for (unsigned i = 0; i < SHAPE_NUMBERS[emitter->shape]; i++) {
        buffer_print(out, " %s", number_text(i ? emitter->extent.y : emitter->extent.x).text);
    }
}

static void write_colour(const Curve *channels, uint32_t index, Buffer *out)
{
    const float red = channels[0].values[index];
    const float green = channels[1].values[index];
    const float blue = channels[2].values[index];
    /* Hex holds only whole numbers, and a converted preset may have others. */
    if (red == roundf(red) && green == roundf(green) && blue == roundf(blue) &&
        fminf(red, fminf(green, blue)) >= 0 && fmaxf(red, fmaxf(green, blue)) <= 255) {
        buffer_print(out, "#%02x%02x%02x", (unsigned)red, (unsigned)green, (unsigned)blue);
    } else {
        buffer_print(out, "%s/%s/%s", number_text(red).text, number_text(green).text,
                     number_text(blue).text);
    }
}

static void write_curve(const EmitterKey *key, const Curve *curve, Buffer *out)
{
    for (uint32_t i = 0; i < curve->count; i++) {
        /* A single key at time 0 is written as a bare value. */
        if (curve->count > 1 || curve->times[0] > 0) {
            buffer_print(out, "%s%s:", i > 0 ? " " : "", number_text(curve->times[i]).text);
        }
        if (key->kind == VALUE_GRADIENT) {
            write_colour(curve, i, out);
        } else {
            buffer_print(out, "%s", spell(key, curve->values[i]).text);
        }
    }
}

void key_write(const EmitterKey *key, const Emitter *emitter, Buffer *out)
{
    const void *field = (const char *)emitter + key->offset;
    switch (key->kind) {
    case VALUE_NAME:
        ini_write_value(out, emitter->sprite_name);
        break;
    case VALUE_BLEND:
        buffer_print(out, "%s", BLEND_NAMES[emitter->blend]);
        break;
    case VALUE_FRAME:
    case VALUE_COUNT:
        buffer_print(out, *(const uint32_t *)field == ALL_FRAMES ? "all" : "%u",
                     *(const uint32_t *)field);
        break;
    case VALUE_DURATION:
        buffer_print(out, "%s",
                     isinf(emitter->duration) ? "forever" : number_text(emitter->duration).text);
        break;
    case VALUE_NUMBER:
        buffer_print(out, "%s", spell(key, *(const float *)field).text);
        break;
    case VALUE_RANGE:
        write_range(key, field, out);
        break;
    case VALUE_SHAPE:
        write_shape(emitter, out);
        break;
    case VALUE_SWITCH:
        buffer_print(out, "%s", *(const bool *)field ? "yes" : "no");
        break;
    case VALUE_CURVE:
    case VALUE_GRADIENT:
        write_curve(key, field, out);
        break;
    }
}

/* As they would be written, so that a difference too small to show in a file is none. */
bool key_differs(const EmitterKey *key, const Emitter *one, const Emitter *other)
{
    Buffer first = {0};
    Buffer second = {0};
    key_write(key, one, &first);
    key_write(key, other, &second);
    const bool differs = strcmp(buffer_text(&first), buffer_text(&second)) != 0;
    buffer_free(&first);
    buffer_free(&second);
    return differs;
}

void emitter_write(const Emitter *emitter, const char *line_end, Buffer *out)
{
    const Emitter usual = emitter_default();
    buffer_print(out, "[emitter %s]%s", emitter->name, line_end);
    for (const EmitterKey *key = KEYS; key < KEYS + EMITTER_KEY_COUNT; key++) {
        /* An emitter must give a burst or a rate, even one of 0. */
        const bool needed = emitter->burst == 0 && key->offset == offsetof(Emitter, rate);
        if (needed || key_differs(key, emitter, &usual)) {
            buffer_print(out, "%s = ", key->name);
            key_write(key, emitter, out);
            buffer_print(out, "%s", line_end);
        }
    }
}
