#include "tools/editors/studio/page_looks_signs.h"

#include <string.h>

#include "common/base/text.h"
#include "tools/editors/studio/page_looks_card.h"

/* How much larger than the base's a title may be before it is in the way of other things. */
static const float TITLE_LEEWAY = 1.25F;

static const struct {
    const char *title;
    const char *help;
    const char *key; /* in [art]; a cover is known by its name alone */
    LooksScreen screen;
} SIGNS[SIGN_COUNT] = {
    {"Title picture", "Shows at its own size while nobody plays.", "title", SCREEN_TITLE},
    {"Cover", "The game's card in the chooser, of 400 by 170.", NULL, SCREEN_CHOOSER},
    {"Logo", "In place of the cabinet's name, at the start-up.", "logo", SCREEN_BOOT},
    {"Backdrop", "Behind the start-up, stretched to 1920 by 1080.", "backdrop", SCREEN_BOOT},
    {"Card", "Behind the chooser and the faults, stretched to fit.", "card", SCREEN_CHOOSER},
};

/* Where one is in a project. */
typedef struct SignPlace {
    Item art;
    const char *key;
    Name name;            /* that this page gives the sprite */
    uint32_t frame_count; /* more than 1 for a title that has a frame for each language */
} SignPlace;

static SignPlace place_of(const char *game, Sign sign)
{
    SignPlace place = {
        {sign == SIGN_TITLE ? game : CABINET_GROUP, THEME_LOOKS_FILE, "art", .number = 0},
        SIGNS[sign].key,
        .frame_count = 1};
    text_copy(place.name.text, sizeof place.name.text,
              (place.key ? file_path("looks/%s", place.key) : file_path("covers/%s", game)).text);
    const DataSection *schema = place.key ? item_schema(&place.art) : NULL;
    for (const DataField *field = schema ? schema->fields : NULL; field && field->key; field++) {
        if (strcmp(field->key, place.key) == 0) {
            place.frame_count = (uint32_t)field->low;
        }
    }
    return place;
}

static FilePath frame_name(const SignPlace *place, uint32_t frame)
{
    return place->frame_count > 1 ? file_path("%s_%u", place->name.text, frame)
                                  : file_path("%s", place->name.text);
}

static bool is_own(Studio *studio, const SignPlace *place)
{
    static const char *const EXTENSIONS[] = {PICTURE_EXTENSIONS};
    if (place->key) {
        const IniKey *key = ini_section_key(item_section(&studio->data, &place->art), place->key);
        return key && key->line > 0;
    }
    bool has_file = false;
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        const FilePath name = file_path(CABINET_GROUP "/%s%s", place->name.text, EXTENSIONS[i]);
        has_file = has_file || file_exists(workspace_path(&studio->workspace, name.text).text);
    }
    return has_file;
}

static bool place_sign(Studio *studio, const Import *import, Error *error)
{
    const Sign sign = (Sign)import->choice;
    const SignPlace place = place_of(import->item.group, sign);
    const Language language = (Language)import->language;
    /* The first picture serves every language, and a later one only the language that shows. */
    const bool for_one = place.frame_count > 1 &&
                         text_is(item_value(&studio->data, &place.art, place.key), place.name.text);
    bool ok = true;
    for (uint32_t frame = 0; ok && frame < place.frame_count; frame++) {
        ok = (for_one && frame != language) ||
             import_asset(&studio->workspace, &import->picture, place.art.group,
                          frame_name(&place, frame).text, error);
    }
    if (!ok ||
        (place.key && !item_set(&studio->data, &place.art, place.key, place.name.text, error))) {
        return false;
    }
    looks_stage_turn(studio, import->page, SIGNS[sign].screen);
    ui_tell(studio->ui, "%s: it is now that picture%s%s.", SIGNS[sign].title,
            for_one ? ", in " : "", for_one ? LANGUAGE_LABELS[language] : "");
    return true;
}

void looks_signs_take(Studio *studio, const LooksSigns *signs, const char *path)
{
    const char *game = signs->stage->setup.type->name;
    const SignPlace place = place_of(game, signs->chosen);
    import_queue_add(&studio->imports,
                     &(Import){place_sign, art_of_file(ART_ASSET, path, frame_name(&place, 0).text),
                               .item.group = game, .page = signs->stage, .choice = signs->chosen,
                               .language = studio->pack.words->language});
}

static bool take_chosen(Studio *studio, void *signs, const FileList *files, Error *error)
{
    (void)error;
    looks_signs_take(studio, signs, files->paths[0]);
    return true;
}

static bool take_back(Studio *studio, const SignPlace *place, Error *error)
{
    const char *base = place->key ? item_base_value(&studio->data, &place->art, place->key) : NULL;
    bool ok =
        !place->key || item_set(&studio->data, &place->art, place->key, base ? base : "", error);
    for (uint32_t frame = 0; ok && frame < place->frame_count; frame++) {
        ok = import_content(&studio->workspace, (Bytes){0}, place->art.group,
                            frame_name(place, frame).text, ".png", error);
    }
    return ok;
}

static const Sprite *sprite_in(const Assets *group, const char *name)
{
    return group && name ? assets_sprite(group, name) : NULL;
}

/* True if its size will look wrong beside what the base has. */
static bool describe(Studio *studio, Sign sign, const SignPlace *place, const Sprite *sprite,
                     Error *state)
{
    if (!sprite) {
        error_write(state, "None");
        return false;
    }
    const Sprite *base = sprite_in(
        live_pack_base_group(&studio->pack, place->art.group),
        place->key ? item_base_value(&studio->data, &place->art, place->key) : place->name.text);
    const float wider = base ? (float)sprite->width / (float)base->width : 1;
    const float taller = base ? (float)sprite->height / (float)base->height : 1;
    if (base && sign == SIGN_TITLE && fmaxf(wider, taller) > TITLE_LEEWAY) {
        error_write(state, "%u by %u is too large. The base's is %u by %u.", sprite->width,
                    sprite->height, base->width, base->height);
        return true;
    }
    const bool is_misshapen = sign == SIGN_COVER && fabsf(taller / wider - 1) > 0.05F;
    error_write(state, "%u by %u%s", sprite->width, sprite->height,
                is_misshapen ? " is another shape, so it does not fit the card." : "");
    return is_misshapen;
}

static void show_sign(Studio *studio, LooksSigns *signs, Rect *column, Sign sign)
{
    const SignPlace place = place_of(signs->stage->setup.type->name, sign);
    const Sprite *sprite =
        sprite_in(studio_group(studio, place.art.group),
                  place.key ? item_value(&studio->data, &place.art, place.key) : place.name.text);
    Error state;
    const bool is_amiss = describe(studio, sign, &place, sprite, &state);
    const FileCard card = {SIGNS[sign].title,
                           place.frame_count > 1 ? "A second one is for the language that shows."
                                                 : SIGNS[sign].help,
                           state.text,
                           is_amiss,
                           sign == signs->chosen,
                           is_own(studio, &place)};
    Rect sample;
    const CardDeed deed = file_card_show(studio, column, &card, &sample);
    if (sprite) {
        ui_picture(studio->ui, sample,
                   sprite_frame(sprite, place.frame_count > 1 ? studio->pack.words->language : 0));
    }
    if (deed != CARD_LEFT_ALONE) {
        signs->chosen = sign;
        looks_stage_turn(studio, signs->stage, SIGNS[sign].screen);
    }
    if (deed == CARD_WANTS_FILE) {
        studio_choose(
            studio,
            (FileChooser){"A picture", .extensions = {PICTURE_EXTENSIONS}, .wants_one_file = true},
            NULL, take_chosen, signs);
    } else if (deed == CARD_TAKEN_BACK) {
        studio_report(studio, take_back(studio, &place, &state), &state);
    }
}

void looks_signs_show(Studio *studio, LooksSigns *signs, Rect *column)
{
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        show_sign(studio, signs, column, sign);
    }
}
