#include "tools/editors/particles/files.h"

#include <string.h>

#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/output.h"
#include "common/base/text.h"
#include "common/formats/property_list.h"
#include "particles/import/designer.h"
#include "particles/lib/psi.h"
#include "particles/lib/rewrite.h"
#include "tools/editors/shared/folder.h"

/* What a picture that comes with an effect is called, as the file `stem` with ".png". */
static bool name_sprite(const char *stem, FilePath *name, Error *error)
{
    const char *slash = strrchr(stem, '/');
    *name = file_path("effects/%s", slash ? slash + 1 : stem);
    return strlen(name->text) < EFFECT_NAME_SIZE ||
           error_set(error, "%s: the name is too long for a sprite's", stem);
}

/* Gives the effect, and in the zeroed `loaded` its .fx text and any texture that came with it,
 * which it names `sprite`. The caller frees `loaded` in any case. */
static bool load_all(Effect *effect, DesignerEffect *loaded, const char *file, const char *encoding,
                     const char *sprite, Error *error)
{
    Buffer content = {0};
    Buffer utf8 = {0};
    bool ok = file_read(file, TEXT_SIZE_LIMIT, &content, error);
    Bytes bytes = buffer_bytes(&content);
    if (ok && !property_list_is_binary(bytes) && !psi_is_binary(bytes)) {
        ok = text_to_utf8(&utf8, file, bytes, encoding, error);
        bytes = buffer_bytes(&utf8);
    }
    if (ok && designer_is_meant(bytes)) {
        ok = designer_convert(loaded, file, bytes, sprite, error);
    } else if (ok && psi_is_binary(buffer_bytes(&content))) {
        ok = psi_convert(file, bytes, &loaded->text, error);
    } else {
        loaded->text = utf8;
        utf8 = (Buffer){0};
    }
    buffer_free(&content);
    buffer_free(&utf8);
    log_warnings(ok ? buffer_text(&loaded->warnings) : "");
    return ok && effect_read(effect, file, buffer_bytes(&loaded->text), error);
}

bool files_load(Effect *effect, const char *file, const char *encoding, SpriteResolver *resolver,
                Error *error)
{
    DesignerEffect loaded = {0};
    const bool ok = load_all(effect, &loaded, file, encoding, RESOLVER_OWN_SPRITE, error) &&
                    (!resolver || !loaded.texture.rgba ||
                     sprite_resolver_use_own(resolver, &loaded.texture, file, error));
    designer_free(&loaded);
    return ok;
}

/* Saves the emitter's cell beside `output`, and has `text` name that picture as its sprite. */
static bool adopt_cell(Buffer *text, Emitter emitter, const char *texture, const char *output,
                       Error *error)
{
    if (strcmp(emitter.sprite_name, PSI_SPRITE) != 0) {
        return error_set(error, "--texture is only for HGE presets");
    }
    const FilePath stem = file_path("%s-cell", folder_without_extension(output).text);
    FilePath name;
    if (!name_sprite(stem.text, &name, error)) {
        return false;
    }
    const uint32_t index = emitter.frame;
    text_copy(emitter.sprite_name, sizeof emitter.sprite_name, name.text);
    emitter.frame = ALL_FRAMES;
    Image cell = {0};
    Buffer changed = {0};
    const bool ok = sprite_resolver_cut_cell(&cell, texture, index, error) &&
                    rewrite_change(buffer_text(text), 0, &emitter, &changed, error) &&
                    image_output_png(&cell, file_path("%s.png", stem.text).text, error);
    image_free(&cell);
    buffer_free(text);
    *text = changed;
    return ok;
}

int files_import(int argc, char **argv, const char *help)
{
    const char *output = NULL;
    const char *texture = NULL;
    const char *encoding = NULL;
    const CliOption options[] = {{"output", 'o', .value = &output},
                                 {"texture", .value = &texture},
                                 {"encoding", .value = &encoding},
                                 {.name = NULL}};
    const CliWords files = cli_parse(argc, argv, options, help);
    cli_encoding(encoding);
    if (files.count != 1 || !output) {
        cli_usage_error("import needs one file IN and -o OUT");
    }
    if (folder_has_extension(output, ".psi")) {
        cli_usage_error("import writes the .fx format, so OUT cannot be a .psi file");
    }
    const FilePath stem = file_path("%s-texture", folder_without_extension(output).text);
    const FilePath picture = file_path("%s.png", stem.text);
    Effect effect;
    DesignerEffect loaded = {0};
    Buffer utf8 = {0};
    FilePath sprite;
    Error error;
    bool ok = output_check(output, OUTPUT_EFFECT, &error) &&
              output_check_apart(output, files.items[0], &error) &&
              name_sprite(stem.text, &sprite, &error) &&
              load_all(&effect, &loaded, files.items[0], encoding, sprite.text, &error) &&
              (!texture || adopt_cell(&loaded.text, effect.emitters[0], texture, output, &error));
    ok = ok && (!loaded.texture.rgba || image_output_png(&loaded.texture, picture.text, &error));
    /* Only a comment can still hold bytes that are not UTF-8. */
    text_replace_bad_bytes(&utf8, buffer_text(&loaded.text));
    ok = ok && output_save(output, OUTPUT_EFFECT, buffer_bytes(&utf8), &error);
    buffer_free(&utf8);
    designer_free(&loaded);
    return ok ? EXIT_DONE : cli_fail(&error);
}
