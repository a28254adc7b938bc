/* reefcade-particles: the artist's commands for effects. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/cli.h"
#include "common/base/number.h"
#include "common/base/output.h"
#include "common/base/text.h"
#include "common/gfx/raster/raster.h"
#include "tools/editors/particles/files.h"
#include "tools/editors/particles/view.h"
#include "tools/editors/shared/run.h"

enum { LATEST_SECONDS = 600, SCENE_ITEMS = 1024 };

static const char HELP[] =
    "Usage: reefcade-particles edit [FILE or FOLDER...] [--game NAME]\n"
    "       reefcade-particles check FILE... [--json] [--at S]\n"
    "       reefcade-particles render FILE -o PNG [--at S] [--scene NAME] [--game NAME]\n"
    "       reefcade-particles import IN -o OUT\n"
    "\n"
    "Reads particle effects, in the .fx format, as the .psi presets of HGE, or as the .plist\n"
    "and .pex files of Particle Designer, Cocos and Starling.\n"
    "\n"
    "edit     Opens the editor. F1 there lists its shortcuts.\n"
    "render   Draws the stage, with the effect fired in its middle.\n"
    "         --scene NAME   over that scene of fishing, and not over black\n"
    "         Both take the art of --pack FILE --keys KEYS, or else of the demo pack.\n"
    "         An effect in GAME/effects has that game's sprites. Any other has those of\n"
    "         --game NAME, or else fishing's.\n"
    "check    Gives the rate, life, speed and blend, and counts the particles alive.\n"
    "         --json         print a JSON object for each file\n"
    "import   Writes any of them as an .fx file, which the game can use, with its texture beside\n"
    "         it. It says what could not be carried over.\n"
    "\n"
    "--at S         seconds after the firing, up to 600; by default, when most are alive\n"
    "--texture PNG  a preset's own texture of 4 by 4 cells, for edit, render and import,\n"
    "               which writes the cell that is used beside OUT\n"
    "--encoding NAME  of .fx files that are not UTF-8, such as GB18030 or WINDOWS-1252;\n"
    "               without it, the editor asks\n"
    "\n"
    "Examples:\n"
    "  reefcade-particles edit particles/effects\n"
    "  reefcade-particles check particles/effects/bomb.fx --json --at 0.5\n"
    "  reefcade-particles render fire.psi --at 2 --texture particles.png -o fire.png\n"
    "  reefcade-particles import fire.psi -o fire.fx\n"
    "  reefcade-particles import smoke.plist -o smoke.fx\n";

/* Where the sprites come from. */
typedef struct SpriteSources {
    const char *pack;
    const char *keys;
    const char *texture;
    const char *game_name;
    const GameType *game; /* for the effects whose folder names none */
    Preview *preview;
    SpriteResolver resolver;
} SpriteSources;

static bool open_sources(SpriteSources *sources, Error *error)
{
    sources->game = effect_game_named(sources->game_name ? sources->game_name : "fishing", error);
    if (!sources->game) {
        cli_usage_error("--game: %s", error->text);
    }
    sources->preview = preview_open(sources->pack, sources->keys, error);
    if (!sources->preview) {
        return false;
    }
    return !sources->texture ||
           sprite_resolver_use_texture(&sources->resolver, sources->texture, error);
}

static void close_sources(SpriteSources *sources)
{
    sprite_resolver_free(&sources->resolver);
    preview_close(sources->preview);
}

/* NAN if the option was not given. */
static double read_time(const char *word)
{
    double seconds = NAN;
    Error error;
    if (word && !number_read(word, 0, LATEST_SECONDS, &seconds, &error)) {
        cli_usage_error("--at: %s", error.text);
    }
    return seconds;
}

/* To `seconds`, or for NAN, to the first moment at which most are alive. */
static void seek(EffectPlayer *player, double seconds)
{
    player->limit = DEMAND_LIMIT;
    player->home = STAGE_CENTRE;
    player_seek(player, isnan(seconds) ? 0 : seconds);
    const uint32_t peak = isnan(seconds) ? effect_stats(&player->effect).peak : 0;
    while (particles_alive(player->particles) < peak) {
        player_step(player, 1.0 / PLAYER_STEPS_A_SECOND);
    }
}

static Range widen(Range range, Range other)
{
    return (Range){fminf(range.low, other.low), fmaxf(range.high, other.high)};
}

/* The float as a file would spell it, with no digits that only a double has. */
static double tidy(float value)
{
    return strtod(number_text(value).text, NULL);
}

static void describe(const EffectPlayer *player, const char *file, bool json)
{
    const Effect *effect = &player->effect;
    Emitter all = effect->emitters[0];
    bool additive = all.blend == BLEND_ADD;
    for (uint32_t i = 1; i < effect->emitter_count; i++) {
        all.rate += effect->emitters[i].rate;
        all.burst += effect->emitters[i].burst;
        all.life = widen(all.life, effect->emitters[i].life);
        all.speed = widen(all.speed, effect->emitters[i].speed);
        additive &= effect->emitters[i].blend == BLEND_ADD;
    }
    const uint32_t alive = particles_alive(player->particles);
    if (!json) {
        printf(
            "%s: %u at once and %g a second, life %g to %g s, speed %g to %g px/s%s; %u alive "
            "after %.2f s\n",
            file, all.burst, all.rate, all.life.low, all.life.high, all.speed.low, all.speed.high,
            additive ? ", additive" : "", alive, player->time);
        return;
    }
    json_t *result = json_pack("{s:o, s:[f,f], s:[f,f], s:b, s:i, s:f, s:i, s:i}", "rate",
                               all.rate == roundf(all.rate) ? json_integer((json_int_t)all.rate)
                                                            : json_real(tidy(all.rate)),
                               "life", tidy(all.life.low), tidy(all.life.high), "speed",
                               tidy(all.speed.low), tidy(all.speed.high), "additive", additive,
                               "alive", (int)alive, "at", round(player->time * 1000) / 1000,
                               "burst", (int)all.burst, "emitters", (int)effect->emitter_count);
    json_dumpf(result, stdout, JSON_REAL_PRECISION(12));
    putchar('\n');
    json_decref(result);
}

static int check(int argc, char **argv)
{
    bool json = false;
    const char *at = NULL;
    const char *encoding = NULL;
    const CliOption options[] = {{"json", .given = &json},
                                 {"at", .value = &at},
                                 {"encoding", .value = &encoding},
                                 {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, HELP);
    cli_encoding(encoding);
    const double seconds = read_time(at);
    if (files.count == 0) {
        cli_usage_error("check needs a FILE");
    }
    Error error;
    if (!encoding_check_files(files.items, files.count, encoding, &error)) {
        return cli_fail(&error);
    }
    int status = EXIT_DONE;
    for (size_t i = 0; i < files.count; i++) {
        EffectPlayer player = {0};
        if (files_load(&player.effect, files.items[i], encoding, NULL, &error)) {
            seek(&player, seconds);
            describe(&player, files.items[i], json);
        } else {
            status = cli_fail(&error);
        }
        player_free(&player);
    }
    return status;
}

static bool resolve_sprites(Effect *effect, SpriteSources *sources, const char *file, Error *error)
{
    const GameType *by_folder = effect_game_of_folder(file);
    const GameType *game = by_folder ? by_folder : sources->game;
    SpriteResolver *resolver = &sources->resolver;
    resolver->assets = effect_game_sprites(sources->preview, game, error);
    if (!resolver->assets) {
        return false;
    }
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        Emitter *emitter = &effect->emitters[i];
        emitter->sprite = sprite_resolver_find(resolver, emitter->sprite_name, file);
        if (!emitter->sprite) {
            return error_set(error, "%s:%u: the pack has no sprite '%s' in %s", file, emitter->line,
                             emitter->sprite_name, game->name);
        }
    }
    return true;
}

static bool draw_scene(Preview *preview, const char *name, DrawList *list, Error *error)
{
    const FishingRules *rules = preview_rules(preview);
    const char *names[SCENE_LIMIT];
    for (uint32_t i = 0; i < rules->scene_count; i++) {
        names[i] = rules->scenes[i].name;
    }
    size_t scene = 0;
    if (!text_choose(name, names, rules->scene_count, &scene, error) ||
        !preview_set_scene(preview, (uint32_t)scene, error)) {
        return error_wrap(error, "--scene");
    }
    preview_draw_ground(preview, 0, list);
    return true;
}

static int render(int argc, char **argv)
{
    SpriteSources sources = {0};
    const char *output = NULL;
    const char *at = NULL;
    const char *scene = NULL;
    const char *encoding = NULL;
    const CliOption options[] = {{"output", 'o', .value = &output},
                                 {"at", .value = &at},
                                 {"scene", .value = &scene},
                                 {"texture", .value = &sources.texture},
                                 {"pack", .value = &sources.pack},
                                 {"keys", .value = &sources.keys},
                                 {"encoding", .value = &encoding},
                                 {"game", .value = &sources.game_name},
                                 {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, HELP);
    cli_encoding(encoding);
    const double seconds = read_time(at);
    if (files.count != 1 || !output) {
        cli_usage_error("render needs one FILE and -o PNG");
    }
    EffectPlayer player = {0};
    DrawList *list = draw_list_new(DEMAND_LIMIT + SCENE_ITEMS);
    Error error;
    bool ok = output_check_apart(output, sources.texture, &error) &&
              files_load(&player.effect, files.items[0], encoding, &sources.resolver, &error) &&
              open_sources(&sources, &error) &&
              resolve_sprites(&player.effect, &sources, files.items[0], &error) &&
              (!scene || draw_scene(sources.preview, scene, list, &error));
    if (ok) {
        seek(&player, seconds);
        particles_draw(player.particles, list);
        Image image = raster_screenshot(list);
        ok = image_output_png(&image, output, &error);
        image_free(&image);
    }
    player_free(&player);
    draw_list_free(list);
    close_sources(&sources);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static int import(int argc, char **argv)
{
    return files_import(argc, argv, HELP);
}

static int edit(int argc, char **argv)
{
    SpriteSources sources = {0};
    const char *encoding = NULL;
    const CliOption options[] = {
        {"texture", .value = &sources.texture}, {"pack", .value = &sources.pack},
        {"keys", .value = &sources.keys},       {"game", .value = &sources.game_name},
        {"encoding", .value = &encoding},       {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, HELP);
    cli_encoding(encoding);
    Error error;
    bool ok = open_sources(&sources, &error);
    if (ok) {
        EffectView *view = effect_view_new(sources.preview, &sources.resolver);
        view->chosen_game = sources.game;
        const EditorOptions editor = {files.items, files.count, encoding, sources.pack,
                                      sources.keys};
        ok = editor_run(&PARTICLE_EDITOR, view, &editor, &error);
        effect_view_free(view);
    }
    close_sources(&sources);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int main(int argc, char **argv)
{
    const CliCommand commands[] = {
        {"edit", edit}, {"check", check}, {"render", render}, {"import", import}, {NULL, NULL}};
    return cli_dispatch(argc, argv, commands, HELP);
}
