/* reefcade-studio: one window for an artist's project. */
#include <stdlib.h>

#include "assets_packer/import/names.h"
#include "common/base/cli.h"
#include "common/ui/window.h"
#include "tools/editors/shared/stop_signals.h"
#include "tools/editors/studio/recode.h"
#include "tools/editors/studio/shell.h"
#include "tools/editors/studio/welcome.h"

static const char HELP[] =
    "Usage: reefcade-studio [DIR] [--encoding NAME]\n"
    "\n"
    "Edits the project in DIR, with the game running in the window: its creatures, waves, scenes,\n"
    "paths, effects, words and looks. It checks the project and builds its pack too. Every change\n"
    "is saved as it is made. A DIR that is missing or empty becomes a new project, and with no "
    "DIR\n"
    "the studio asks.\n"
    "\n"
    "Options:\n"
    "  --encoding NAME      the project's text files that are not UTF-8 are in this encoding; "
    "they\n"
    "                       become UTF-8, and the old ones are kept as .bak files\n"
    "\n"
    "Examples:\n"
    "  reefcade-studio my-sea\n";

/* Empty if the user leaves. */
static FilePath ask_for_project(UiWindow *window, const char *state_home)
{
    Welcome welcome = {.state_home = state_home};
    while (!welcome.chosen.text[0] && !welcome.finished && !stop_signal_came()) {
        ui_window_step(window, welcome_pass, &welcome);
    }
    welcome_free(&welcome);
    return welcome.chosen;
}

static void name_window(UiWindow *window, const Shell *shell)
{
    const char *folder = shell->studio.workspace.folder.text;
    ui_window_set_title(window,
                        file_path("%s - Reefcade studio", folder + name_folder_size(folder)).text);
}

/* `*again` is set if the project must be opened afresh. */
static bool edit(UiWindow *window, const char *folder, const char *state_home, bool *again,
                 Error *error)
{
    Audio *audio = audio_start(&(AudioOptions){.mode = AUDIO_DEVICE}, error);
    Shell *shell = memory_new(1, sizeof *shell);
    const bool opened = shell_open(shell, folder, state_home, audio, error);
    if (opened) {
        welcome_remember(state_home, shell->studio.workspace.folder.text);
    }
    while (opened && !shell->studio.finished && !stop_signal_came() &&
           (!shell->wants_restart || shell->studio.imports.job)) {
        ui_window_step(window, shell_pass, shell);
        if (shell->studio.pack.revision > 0) {
            name_window(window, shell);
        }
    }
    *again = shell->wants_restart && !shell->studio.finished;
    audio_stop(audio, NULL);
    shell_close(shell);
    free(shell);
    return opened;
}

int main(int argc, char **argv)
{
    const char *encoding = NULL;
    const CliOption options[] = {{"encoding", .value = &encoding}, {.name = NULL}};
    const CliWords words = cli_parse(argc, argv, options, HELP);
    cli_encoding(encoding);
    if (words.count > 1) {
        cli_usage_error("name one folder, or none");
    }
    Error error;
    UiWindow *window = ui_window_open("Reefcade studio", &error);
    if (!window) {
        return cli_fail(&error);
    }
    stop_signals_catch();
    const FilePath state_home = file_state("reefcade-editors/studio");
    const FilePath folder =
        words.count ? file_path("%s", words.items[0]) : ask_for_project(window, state_home.text);
    bool again = words.count > 0 || folder.text[0];
    bool ok = !again || (welcome_prepare(folder.text, &error) &&
                         (!encoding || recode_project(folder.text, encoding, &error)));
    while (ok && again) {
        ok = edit(window, folder.text, state_home.text, &again, &error);
    }
    ui_window_close(window);
    return ok ? EXIT_DONE : cli_fail(&error);
}
