#include "tools/art/render/animation.h"

#include <stdio.h>
#include <string.h>

#include "app/games/shared/seat_colours.h"
#include "tools/art/render/posture.h"

typedef struct CelId {
    char text[sizeof(ElementId) + 12];
} CelId;

static CelId cel_id(const ElementId *cels, uint32_t index)
{
    CelId id;
    snprintf(id.text, sizeof id.text, "%s-%u", cels->text, index);
    return id;
}

static bool hide_all_but_body(const Animation *animation, Buffer *style, Error *error)
{
    const Recipe *recipe = animation->recipe;
    const uint32_t cels = recipe->death.text[0] != '\0' ? action_frames(ACTION_DEATH, 0) : 0;
    bool done = true;
    for (uint32_t i = 0; done && i < recipe->limb_count; i++) {
        done = drawing_hide(&animation->drawing, recipe->limbs[i].id.text, style, error);
    }
    for (uint32_t i = 0; done && i < cels; i++) {
        done = drawing_hide(&animation->drawing, cel_id(&recipe->death, i).text, style, error);
    }
    return done;
}

/* Renders the element `only`, or with an empty id the body. */
static bool render_layer(const Animation *animation, const char *only, const char *colour,
                         Layer *out, Error *error)
{
    const Recipe *recipe = animation->recipe;
    Buffer style = {0};
    bool done = *only == '\0' ? hide_all_but_body(animation, &style, error)
                              : drawing_isolate(&animation->drawing, only, &style, error);
    if (recipe->seats) {
        buffer_print(&style, "svg {color: %s !important}\n", colour);
    }
    float scale = recipe->scale * (recipe_moves(recipe) ? OVERSAMPLE : 1);
    done = done && drawing_render(&animation->drawing, buffer_text(&style), scale, out, error);
    buffer_free(&style);
    return done;
}

bool animation_open(Animation *animation, const Recipe *recipe, Error *error)
{
    *animation = (Animation){.recipe = recipe};
    bool done = drawing_open(&animation->drawing, recipe->source.text, error);
    if (done && recipe->cels.text[0] == '\0') {
        done = render_layer(animation, recipe->only.text, "black", &animation->body, error);
    }
    if (done && recipe->seats) {
        done = render_layer(animation, recipe->only.text, "white", &animation->white, error);
    }
    for (uint32_t i = 0; done && i < recipe->limb_count; i++) {
        done = render_layer(animation, recipe->limbs[i].id.text, "", &animation->limbs[i], error);
    }
    return done;
}

void animation_close(Animation *animation)
{
    drawing_close(&animation->drawing);
    layer_free(&animation->body);
    layer_free(&animation->white);
    for (int i = 0; i < LIMB_LIMIT; i++) {
        layer_free(&animation->limbs[i]);
    }
}

/* Painting is linear in each channel, so two renderings give every colour. */
static Layer paint_frame(const Animation *animation, uint32_t rgb)
{
    const Layer *black = &animation->body;
    const Layer *white = animation->recipe->seats ? &animation->white : black;
    Layer frame = layer_new(black->width, black->height);
    for (size_t at = 0; at < (size_t)frame.width * (size_t)frame.height; at++) {
        frame.pixels[at] = black->pixels[at];
        for (int i = 0; i < 3; i++) {
            float share = (float)(rgb >> (16 - 8 * i) & 0xFF) / 255;
            frame.pixels[at].channel[i] =
                mix(black->pixels[at].channel[i], white->pixels[at].channel[i], share);
        }
    }
    return frame;
}

/* The cel is posed, though with no movement, so that it has the size of the other frames. */
static bool draw_death_cel(const Animation *animation, uint32_t index, Layer *out, Error *error)
{
    const Recipe *recipe = animation->recipe;
    Layer cel = {0};
    if (!render_layer(animation, cel_id(&recipe->death, index).text, "", &cel, error)) {
        return false;
    }
    Recipe still = {.scale = recipe->scale, .glows = recipe->glows};
    memcpy(still.glow, recipe->glow, sizeof still.glow);
    *out = posture_draw(&(BodyParts){&still, &cel, NULL}, (Stance){0});
    layer_free(&cel);
    return true;
}

bool animation_frame(const Animation *animation, Action action, uint32_t index, Layer *out,
                     Error *error)
{
    const Recipe *recipe = animation->recipe;
    if (recipe->cels.text[0] != '\0') {
        return render_layer(animation, cel_id(&recipe->cels, index).text, "", out, error);
    }
    if (action == ACTION_DEATH && recipe->death.text[0] != '\0') {
        return draw_death_cel(animation, index, out, error);
    }
    if (recipe_moves(recipe)) {
        const BodyParts parts = {recipe, &animation->body, animation->limbs};
        *out = posture_draw(&parts, stance_of(action, index, recipe->frames));
    } else {
        *out = paint_frame(animation, recipe->seats ? SEAT_COLOURS[index] : 0);
    }
    return true;
}
