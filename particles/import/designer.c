#include "particles/import/designer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "common/formats/property_list.h"
#include "common/formats/xml_tree.h"
#include "particles/import/designer_file.h"
#include "particles/lib/write.h"

#define STAND_IN_SPRITE "specks/glow"

enum { STAND_IN_SIDE = 32, NUMBER_LIMIT = 1000000000, RADIUS_MODE = 1 };

/* OpenGL's factors for blending. */
enum { GL_ONE = 1, GL_SRC_ALPHA = 770, GL_ONE_MINUS_SRC_ALPHA = 771, GL_DST_ALPHA = 772 };

static const float LEAST_LIFE = 1.0F / 60;

typedef struct Converter {
    DesignerFile file;
    DesignerEffect *out;
    Emitter emitter;
    float life;    /* the mean */
    Error problem; /* with the first value that is no number */
} Converter;

PRINTF_LIKE(2) static void warn(Converter *converter, const char *format, ...)
{
    char text[400];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    buffer_print(&converter->out->warnings, "%s: %s\n", converter->file.path, text);
}

static float number_or(Converter *converter, const char *key, double missing)
{
    const json_t *value = json_object_get(converter->file.values, key);
    const char *text = json_string_value(value);
    double number = json_is_boolean(value) ? json_is_true(value) : json_number_value(value);
    Error problem;
    if (text && *text && !number_read(text, -NUMBER_LIMIT, NUMBER_LIMIT, &number, &problem) &&
        !converter->problem.text[0]) {
        error_write(&converter->problem, "%s: %s", key, problem.text);
    }
    return (float)(value ? fmin(fmax(number, -NUMBER_LIMIT), NUMBER_LIMIT) : missing);
}

static float number(Converter *converter, const char *key)
{
    return number_or(converter, key, 0);
}

static Range about(float middle, float variance)
{
    return (Range){middle - fabsf(variance), middle + fabsf(variance)};
}

static Range not_negative(Range range)
{
    return (Range){fmaxf(range.low, 0), fmaxf(range.high, 0)};
}

static Curve ramp(float start, float end)
{
    return start == end ? curve_flat(start) : (Curve){{0, 1}, {start, end}, 2};
}

static void take_births(Converter *converter)
{
    Emitter *emitter = &converter->emitter;
    const float life = number(converter, "particlelifespan");
    const float most = fmaxf(number(converter, "maxparticles"), 0);
    const float duration = number_or(converter, "duration", -1);
    const Range lives = about(life, number(converter, "particlelifespanvariance"));
    /* A particle that draws less than no life dies at once. */
    const float living =
        lives.low < 0 && lives.high > 0 ? lives.high / (lives.high - lives.low) : 1;
    emitter->life = not_negative(lives);
    converter->life = fmaxf((emitter->life.low + emitter->life.high) / 2, LEAST_LIFE);
    emitter->limit = (uint32_t)most;
    const float given_rate = number(converter, "emissionrate");
    emitter->rate = living * (given_rate > 0 ? given_rate : most / fmaxf(life, LEAST_LIFE));
    emitter->duration = duration < 0 ? INFINITY : fmaxf(duration, LEAST_LIFE);
}

static void take_gravity_mode(Converter *converter)
{
    Emitter *emitter = &converter->emitter;
    const float down = converter->file.is_y_down ? 1 : -1;
    /* Cocos moves such an effect's particles the opposite way. */
    const bool is_flipped = !converter->file.is_y_down && number(converter, "ycoordflipped") == -1;
    const float sense = is_flipped ? -1 : 1;
    emitter->extent = (Vec2){2 * fabsf(number(converter, "sourcepositionvariancex")),
                             2 * fabsf(number(converter, "sourcepositionvariancey"))};
    emitter->shape = emitter->extent.x > 0 || emitter->extent.y > 0 ? SHAPE_BOX : SHAPE_POINT;
    emitter->direction =
        RADIANS(remainderf(down * number(converter, "angle") + (is_flipped ? 180.0F : 0), 360));
    emitter->spread = RADIANS(fminf(2 * fabsf(number(converter, "anglevariance")), 360));
    emitter->speed = about(number(converter, "speed"), number(converter, "speedvariance"));
    emitter->gravity = about(sense * down * number(converter, "gravityy"), 0);
    emitter->radial = about(sense * number(converter, "radialacceleration"),
                            number(converter, "radialaccelvariance"));
    emitter->tangential = about(sense * down * number(converter, "tangentialacceleration"),
                                number(converter, "tangentialaccelvariance"));
    emitter->align = number(converter, "rotationisdir") != 0;
    if (fabsf(number(converter, "gravityx")) >= 1) {
        warn(converter, "its sideways gravity of %g is not carried over",
             number(converter, "gravityx"));
    }
}

/* Each particle there goes round at a steady rate while its distance changes steadily. */
static void take_radius_mode(Converter *converter)
{
    Emitter *emitter = &converter->emitter;
    const float start = number(converter, "maxradius");
    const float given_end = number(converter, "minradius");
    const float end = given_end == -1 ? start : given_end;
    const float turning =
        RADIANS(number(converter, "rotatepersecond")) * (converter->file.is_y_down ? 1 : -1);
    const float middle = (start + end) / 2;
    const Vec2 velocity = {(end - start) / converter->life, turning * start};
    const Range radii = not_negative(about(start, number(converter, "maxradiusvariance")));
    emitter->shape = SHAPE_RING;
    /* A particle at the very middle would have no way out. */
    emitter->extent = (Vec2){radii.low, fmaxf(radii.high, 1)};
    emitter->outward = true;
    emitter->direction = vec2_angle(velocity);
    emitter->spread = 0;
    emitter->speed = about(vec2_length(velocity), 0);
    emitter->radial = about(-turning * turning * middle, 0);
    emitter->tangential = about(2 * velocity.x * turning, 0);
    if (turning != 0) {
        warn(converter, "its spiral is only approached, by speed and acceleration");
    }
    if (number(converter, "rotatepersecondvariance") != 0 ||
        number(converter, "minradiusvariance") != 0) {
        warn(converter, "the variance of its turning and of its last radius is not carried over");
    }
    if (fabsf(number(converter, "anglevariance")) < 180) {
        warn(converter, "its particles start all round the ring, and not at one angle");
    }
}

static void take_size_and_turn(Converter *converter, float side)
{
    Emitter *emitter = &converter->emitter;
    const float start = fmaxf(number_or(converter, "startparticlesize", side), 0);
    const float given_end = number_or(converter, "finishparticlesize", -1);
    const float end = given_end == -1 ? start : fmaxf(given_end, 0);
    /* One size is drawn for the whole life, so it varies as the larger end does. */
    const bool grows = end > start;
    const float larger = fmaxf(grows ? end : start, 1e-3F);
    const float variances[] = {number(converter, "startparticlesizevariance"),
                               given_end == -1 ? 0
                                               : number(converter, "finishparticlesizevariance")};
    if (larger < 1) {
        emitter->size = not_negative(about(0, fmaxf(variances[0], variances[1]) / side));
    } else {
        emitter->size = not_negative(about(larger / side, variances[grows] / side));
        emitter->growth = ramp(start / larger, end / larger);
    }
    if (fabsf(variances[!grows]) >= 1) {
        warn(converter, "the variance of its %s size is not carried over",
             grows ? "first" : "last");
    }
    const float angle = number(converter, "rotationstart");
    const float variance = number(converter, "rotationstartvariance");
    const float end_variance = number(converter, "rotationendvariance");
    const Range angles =
        fabsf(variance) >= 180 ? about(0, 180) : about(remainderf(angle, 360), variance);
    emitter->angle = (Range){RADIANS(angles.low), RADIANS(angles.high)};
    emitter->spin = about(RADIANS(number(converter, "rotationend") - angle) / converter->life,
                          RADIANS(hypotf(variance, end_variance)) / converter->life);
}

static void take_colours(Converter *converter)
{
    static const char *const channels[] = {"red", "green", "blue", "alpha"};
    Emitter *emitter = &converter->emitter;
    float greatest_variance = 0;
    for (size_t i = 0; i < 4; i++) {
        float ends[2];
        for (size_t end = 0; end < 2; end++) {
            const char *when = end ? "finish" : "start";
            const float middle =
                number_or(converter, file_path("%scolor%s", when, channels[i]).text, 1);
            const Range range = about(
                middle, number(converter, file_path("%scolorvariance%s", when, channels[i]).text));
            /* The mean of the colours that are seen, near enough. */
            const Range seen = {clamp(range.low, 0, 1), clamp(range.high, 0, 1)};
            ends[end] = (seen.low + 2 * clamp(middle, 0, 1) + seen.high) / 4;
            greatest_variance = fmaxf(greatest_variance, seen.high - seen.low);
        }
        if (i < 3) {
            emitter->channels[i] =
                (Curve){{0, 1}, {roundf(255 * ends[0]), roundf(255 * ends[1])}, 2};
        } else {
            emitter->alpha = ramp(ends[0], ends[1]);
        }
    }
    if (greatest_variance > 0.05F) {
        warn(converter,
             "the variance of its colours is not carried over; each particle has the mean");
    }
}

static void take_blend(Converter *converter)
{
    const float source = number_or(converter, "blendfuncsource", GL_SRC_ALPHA);
    const float below = number_or(converter, "blendfuncdestination", GL_ONE_MINUS_SRC_ALPHA);
    const bool adds = below == GL_ONE || below == GL_DST_ALPHA;
    const bool is_plain = source == GL_ONE || source == GL_SRC_ALPHA || source == GL_DST_ALPHA;
    converter->emitter.blend = adds ? BLEND_ADD : BLEND_OVER;
    /* Such a blend adds the colour whatever its alpha. */
    if (adds && source != GL_SRC_ALPHA) {
        converter->emitter.alpha = curve_flat(1);
    }
    if (!is_plain || (!adds && below != GL_ONE_MINUS_SRC_ALPHA)) {
        warn(converter, "its blend of %g with %g is taken as '%s'", source, below,
             BLEND_NAMES[converter->emitter.blend]);
    }
}

/* Returns the width that a particle's size is measured against. */
static float take_sprite(Converter *converter, const char *sprite)
{
    const Image *texture = &converter->out->texture;
    Emitter *emitter = &converter->emitter;
    text_copy(emitter->sprite_name, sizeof emitter->sprite_name,
              texture->rgba ? sprite : STAND_IN_SPRITE);
    if (!texture->rgba) {
        warn(converter, "its texture is neither in it nor beside it, so %s stands in for '%.100s'",
             STAND_IN_SPRITE, designer_file_text(&converter->file, "texturefilename"));
        return STAND_IN_SIDE;
    }
    if (texture->width != texture->height && !converter->file.is_y_down) {
        warn(converter, "Cocos draws its texture of %dx%d as a square, and here it keeps its shape",
             texture->width, texture->height);
    }
    return (float)texture->width;
}

static void keep_within(Converter *converter, const EmitterKey *key, float *field)
{
    const float unit = key->degrees ? RADIANS(1.0F) : 1;
    const float kept = clamp(*field, key->low * unit, key->high * unit);
    if (kept != *field && isfinite(*field)) {
        warn(converter, "its %s of %g is cut to %g", key->name, *field / unit, kept / unit);
        *field = kept;
    }
}

/* Some editors let a value go far beyond anything that shows. */
static void keep_within_ranges(Converter *converter)
{
    Emitter *emitter = &converter->emitter;
    for (const EmitterKey *key = KEYS; key < KEYS + EMITTER_KEY_COUNT; key++) {
        if (key->kind == VALUE_NUMBER || key->kind == VALUE_DURATION) {
            keep_within(converter, key, key_field(key, emitter));
        } else if (key->kind == VALUE_RANGE) {
            Range *range = key_field(key, emitter);
            keep_within(converter, key, &range->low);
            keep_within(converter, key, &range->high);
        } else if (key->kind == VALUE_SHAPE) {
            keep_within(converter, key, &emitter->extent.x);
            keep_within(converter, key, &emitter->extent.y);
        }
    }
    float limit = (float)emitter->limit;
    keep_within(converter, key_named("limit", NULL), &limit);
    emitter->limit = (uint32_t)limit;
}

bool designer_is_meant(Bytes content)
{
    Text text = {0};
    const bool is_xml =
        text_decode(&text, "", content, NULL) && text.next[strspn(text.next, XML_SPACES)] == '<';
    text_free(&text);
    return is_xml || property_list_is_binary(content);
}

bool designer_convert(DesignerEffect *out, const char *path, Bytes content, const char *sprite,
                      Error *error)
{
    Converter converter = {.out = out, .emitter = emitter_default()};
    if (!designer_file_read(&converter.file, path, content, error)) {
        return false;
    }
    bool ok = designer_file_texture(&converter.file, &out->texture, error);
    if (ok) {
        strcpy(converter.emitter.name, "imported");
        take_births(&converter);
        (number(&converter, "emittertype") == RADIUS_MODE ? take_radius_mode
                                                          : take_gravity_mode)(&converter);
        take_size_and_turn(&converter, take_sprite(&converter, sprite));
        take_colours(&converter);
        take_blend(&converter);
        keep_within_ranges(&converter);
        ok = !converter.problem.text[0] || error_set(error, "%s: %s", path, converter.problem.text);
    }
    if (ok) {
        buffer_print(&out->text, "; From an effect for %s.\nversion = %d\n\n",
                     converter.file.is_y_down ? "Starling" : "Cocos", EFFECT_VERSION);
        emitter_write(&converter.emitter, "\n", &out->text);
    }
    json_decref(converter.file.values);
    return ok;
}

void designer_free(DesignerEffect *effect)
{
    buffer_free(&effect->text);
    buffer_free(&effect->warnings);
    image_free(&effect->texture);
}
