#include <libgen.h>
#include <stdlib.h>

#include "app/audio/wav_writer.h"
#include "common/base/cli.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/art/sounds/synth.h"

static const char HELP[] =
    "Usage: sound_render FILE.score... -o DIR [--encoding NAME]\n"
    "\n"
    "Synthesises each sound of the scores as DIR/NAME.wav. A score may use the instruments of\n"
    "those before it. Scores are UTF-8, unless --encoding names another encoding.\n"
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

static bool render(const Score *score, const ScoreSound *sound, const char *folder, Error *error)
{
    FilePath path = file_path("%s/%s.wav", folder, sound->name);
    FilePath parent = path;
    if (!file_make_folders(dirname(parent.text), error)) {
        return false;
    }
    RenderedSound rendered = synth_play(score, sound);
    WavWriter *writer = wav_writer_open(path.text, rendered.rate, rendered.channels, error);
    if (writer) {
        wav_writer_add(writer, rendered.samples, rendered.frame_count);
    }
    free(rendered.samples);
    return writer && wav_writer_close(writer, error);
}

int main(int argc, char **argv)
{
    const char *folder = NULL;
    const char *encoding = NULL;
    const CliOption options[] = {
        {"output", 'o', .value = &folder}, {"encoding", .value = &encoding}, {0}};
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
        ok = render(score, &score->sounds[i], folder, &error);
    }
    score_free(score);
    free(score);
    return ok ? EXIT_DONE : cli_fail(&error);
}
