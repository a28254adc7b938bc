/* Renders one sprite of a recipe file to PNG frames. The build runs it for each. */
#include "common/base/cli.h"
#include "tools/art/render/animation.h"

static const char HELP[] =
    "Usage: art_render RECIPE SPRITE -o STEM\n"
    "Renders the section [SPRITE] to STEM.png, or to STEM_00.png, STEM_01.png and so on.\n"
    "\n"
    "Example: art_render tools/art/fishing/recipe.ini fish/turtle/swim -o turtle\n";

static bool save_frame(const Animation *animation, uint32_t index, const char *stem, Error *error)
{
    Layer frame = {0};
    if (!animation_frame(animation, index, &frame, error)) {
        return false;
    }
    FilePath path = animation->recipe->frames == 1 ? file_path("%s.png", stem)
                                                   : file_path("%s_%02u.png", stem, index);
    Image image = layer_to_image(&frame, animation->recipe->opacity);
    bool saved = image_save_png(&image, path.text, error);
    image_free(&image);
    layer_free(&frame);
    return saved;
}

int main(int argc, char **argv)
{
    const char *stem = NULL;
    const CliOption options[] = {{"output", 'o', .value = &stem}, {0}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count != 2 || !stem) {
        cli_usage_error("expected a recipe file, a sprite's name and -o STEM");
    }

    Error error;
    Recipe recipe;
    if (!recipe_load(&recipe, words.items[0], words.items[1], &error)) {
        return cli_fail(&error);
    }
    Animation animation;
    bool done = animation_open(&animation, &recipe, &error);
    for (uint32_t i = 0; done && i < recipe.frames; i++) {
        done = save_frame(&animation, i, stem, &error);
    }
    animation_close(&animation);
    return done ? EXIT_DONE : cli_fail(&error);
}
