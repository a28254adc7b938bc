#include "tools/bench/supply.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/words/built_in.h"
#include "common/gfx/font_load.h"

bool supply_open_folder(Supply *supply, Error *error)
{
    *supply = (Supply){0};
    const char *temporary = getenv("TMPDIR");
    FilePath folder = file_path("%s/reefcade-bench-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(folder.text)) {
        return error_set(error, "%s: cannot make the folder: %s", folder.text, strerror(errno));
    }
    supply->folder = folder;
    return true;
}

bool supply_read_pack(PackFile *pack, Error *error)
{
    PublicKey publisher;
    return keys_load_publisher(file_shipped(DEMO_KEYS).text, &publisher, error) &&
           pack_file_open(pack, file_shipped(DEMO_PACK).text, &publisher, error);
}

static bool open_loader(Supply *supply, Error *error)
{
    CryptoSim *sim = crypto_sim_new(&(CryptoSimOptions){.data_dir = supply->folder.text}, error);
    if (sim) {
        supply->loader =
            loader_new(&(LoaderOptions){.sim = sim, .data_dir = supply->folder.text}, error);
    }
    return supply->loader != NULL;
}

static bool await_group(Supply *supply, LoadedGroup *group, Error *error)
{
    while (!loader_take(supply->loader, group)) {
        const LoaderStatus *status = loader_status(supply->loader);
        if (status->state == LOADER_BAD_PACK) {
            return error_set(error, "%s", status->message.text);
        }
        clock_sleep_until(clock_now() + MILLISECONDS(1));
    }
    return group->assets || error_set(error, "%s", group->error.text);
}

bool supply_open(Supply *supply, const GameType *type, Error *error)
{
    LoadedGroup group;
    if (!supply_open_folder(supply, error) || !open_loader(supply, error) ||
        !loader_request(supply->loader, type->name) || !await_group(supply, &group, error)) {
        return false;
    }
    loader_step_back(supply->loader);
    supply->type = type;
    supply->assets = group.assets;
    supply->fonts = fonts_load(error);
    supply->words = supply->fonts ? words_load(error) : NULL;
    return supply->words != NULL;
}

void supply_close(Supply *supply)
{
    loader_free(supply->loader);
    assets_free(supply->assets);
    words_free(supply->words);
    fonts_free(supply->fonts);
    if (supply->folder.text[0]) {
        file_remove_folder(supply->folder.text);
    }
}
