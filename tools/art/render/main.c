/* Renders one sprite of a recipe file to PNG frames. The build runs it for each. */
#include "common/base/cli.h"
#include "tools/art/render/animation.h"

static const char HELP[] =
    "Usage: art_render RECIPE SPRITE -o STEM [--encoding NAME]\n"
    "Renders the section [SPRITE] to STEM.png, or to STEM_00.png, STEM_01.png and so on.\n"
    "A creature goes into the folder STEM, as the sprites swim, hit and death.\n"
    "The recipe is UTF-8, unless --encoding names another encoding.\n"
    "\n"
    "Example: art_render tools/art/fishing/creatures.ini fish/turtle -o turtle\n";

static bool save_action(const Animation *animation, Action action, const char *stem, Error *error)
{
    uint32_t count = action_frames(action, animation->recipe->frames);
    bool saved = true;
    for (uint32_t i = 0; saved && i < count; i++) {
        Layer frame = {0};
        if (!animation_frame(animation, action, i, &frame, error)) {
            return false;
        }
        FilePath path = count == 1 ? file_path("%s.png", stem) : file_path("%s_%02u.png", stem, i);
        Image image = layer_to_image(&frame, animation->recipe->opacity);
        saved = image_save_png(&image, path.text, error);
        image_free(&image);
        layer_free(&frame);
    }
    return saved;
}

static bool save(const Animation *animation, const char *stem, Error *error)
{
    if (!recipe_is_creature(animation->recipe)) {
        return save_action(animation, ACTION_SWIM, stem, error);
    }
    bool saved = file_make_folders(stem, error);
    for (Action action = ACTION_SWIM; saved && action < ACTION_COUNT; action++) {
        saved = save_action(animation, action, file_path("%s/%s", stem, action_name(action)).text,
                            error);
    }
    return saved;
}

int main(int argc, char **argv)
{
    const char *stem = NULL;
    const char *encoding = NULL;
    const CliOption options[] = {
        {"output", 'o', .value = &stem}, {"encoding", .value = &encoding}, {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 2 || !stem) {
        cli_usage_error("expected a recipe file, a sprite's name and -o STEM");
    }

    Error error;
    Recipe recipe;
    if (!recipe_load(&recipe, words.items[0], words.items[1], cli_encoding(encoding), &error)) {
        return cli_fail(&error);
    }
    Animation animation;
    bool done = animation_open(&animation, &recipe, &error) && save(&animation, stem, &error);
    animation_close(&animation);
    return done ? EXIT_DONE : cli_fail(&error);
}
