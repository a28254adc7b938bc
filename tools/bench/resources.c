#include "tools/bench/resources.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/words/built_in.h"
#include "common/gfx/font_load.h"

bool resources_open_folder(Resources *resources, Error *error)
{
    *resources = (Resources){.seat_count = 6};
    const char *temporary = getenv("TMPDIR");
    FilePath folder = file_path("%s/reefcade-bench-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder.text)) {
        return error_set(error, "%s: cannot make the folder: %s", folder.text, strerror(errno));
    }
    resources->folder = folder;
    return true;
}

bool resources_read_pack(PackFile *pack, Error *error)
{
    PublicKey publisher;
    return keys_load_publisher(file_shipped(DEMO_KEYS).text, &publisher, error) &&
           pack_file_open(pack, file_shipped(DEMO_PACK).text, &publisher, error);
}

static bool open_loader(Resources *resources, Error *error)
{
    CryptoSim *sim = crypto_sim_new(&(CryptoSimOptions){.data_dir = resources->folder.text}, error);
    if (sim) {
        resources->loader =
            loader_new(&(LoaderOptions){.sim = sim, .data_dir = resources->folder.text}, error);
    }
    return resources->loader != NULL;
}

static bool await_group(Resources *resources, LoadedGroup *group, Error *error)
{
    while (!loader_take(resources->loader, group)) {
        const LoaderStatus *status = loader_status(resources->loader);
        if (status->state == LOADER_BAD_PACK) {
            return error_set(error, "%s", status->message.text);
        }
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    }
    return group->assets || error_set(error, "%s", group->error.text);
}

bool resources_open(Resources *resources, const GameType *type, Error *error)
{
    LoadedGroup group;
    if (!resources_open_folder(resources, error) || !open_loader(resources, error) ||
        !loader_request(resources->loader, type->name) || !await_group(resources, &group, error)) {
        return false;
    }
    /* As in the cabinet, the loader runs at a lower priority once the game has its first group. */
    loader_step_back(resources->loader);
    resources->type = type;
    resources->assets = group.assets;
    resources->fonts = fonts_load(error);
    resources->words = resources->fonts ? words_load(error) : NULL;
    return resources->words != NULL;
}

void resources_close(Resources *resources)
{
    loader_free(resources->loader);
    assets_free(resources->assets);
    words_free(resources->words);
    fonts_free(resources->fonts);
    if (resources->folder.text[0]) {
        file_remove_folder(resources->folder.text);
    }
}
