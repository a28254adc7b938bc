#include <libgen.h>
#include <sndfile.h>
#include <stdlib.h>

#include "app/audio/wav_writer.h"
#include "common/base/cli.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/art/sounds/synth.h"

static const char HELP[] =
    "Usage: sound_render FILE.score... -o DIR [--ogg] [--encoding NAME]\n"
    "\n"
    "Synthesises each sound of the scores as DIR/NAME.wav, or with --ogg as DIR/NAME.ogg.\n"
    "A score may use the instruments of those before it. Scores are UTF-8, unless --encoding\n"
    "names another encoding.\n"
    "\n"
    "Example:\n"
    "  sound_render instruments.score fishing.score -o /tmp/fishing\n";

static bool read_scores(Score *score, CliWords paths, const char *encoding, Error *error)
{
    bool ok = encoding_check_files(paths.items, paths.count, encoding, error);
    for (size_t i = 0; ok && i < paths.count; i++) {
        Buffer content = {0};
        ok = text_read_file(paths.items[i], encoding, &content, error) &&
             score_read(score, paths.items[i], buffer_bytes(&content), error);
        buffer_free(&content);
    }
    return ok;
}

static bool save_wav(const RenderedSound *sound, const char *path, Error *error)
{
    WavWriter *writer = wav_writer_open(path, sound->rate, sound->channels, error);
    if (writer) {
        wav_writer_add(writer, sound->samples, sound->frame_count);
    }
    return writer && wav_writer_close(writer, error);
}

static bool save_ogg(const RenderedSound *sound, const char *path, Error *error)
{
    SF_INFO info = {.samplerate = (int)sound->rate,
                    .channels = sound->channels,
                    .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    if (!file) {
        return error_set(error, "%s: cannot write: %s", path, sf_strerror(NULL));
    }
    const sf_count_t frames = (sf_count_t)sound->frame_count;
    const bool whole = sf_writef_short(file, sound->samples, frames) == frames;
    return (sf_close(file) == SF_ERR_NO_ERROR && whole) ||
           error_set(error, "%s: cannot write all of it", path);
}

static bool render(const Score *score, const ScoreSound *sound, const char *folder, bool ogg,
                   Error *error)
{
    FilePath path = file_path("%s/%s.%s", folder, sound->name, ogg ? "ogg" : "wav");
    FilePath parent = path;
    if (!file_make_folders(dirname(parent.text), error)) {
        return false;
    }
    RenderedSound rendered = synth_play(score, sound);
    const bool saved = (ogg ? save_ogg : save_wav)(&rendered, path.text, error);
    free(rendered.samples);
    return saved;
}

int main(int argc, char **argv)
{
    const char *folder = NULL;
    const char *encoding = NULL;
    bool ogg = false;
    const CliOption options[] = {{"output", 'o', .value = &folder},
                                 {"ogg", .given = &ogg},
                                 {"encoding", .value = &encoding},
                                 {0}};
    const CliWords paths = cli_parse(argc, argv, options, HELP);
    cli_encoding(encoding);
    if (paths.count == 0 || !folder) {
        cli_usage_error("name at least one score, and a folder with -o");
    }
    Error error;
    Score *score = memory_new(1, sizeof *score);
    bool ok = read_scores(score, paths, encoding, &error) &&
              (score->sound_count > 0 ||
               error_set(&error, "%s: there is no sound to make", paths.items[paths.count - 1]));
    for (size_t i = 0; ok && i < score->sound_count; i++) {
        ok = render(score, &score->sounds[i], folder, ogg, &error);
    }
    score_free(score);
    free(score);
    return ok ? EXIT_DONE : cli_fail(&error);
}
