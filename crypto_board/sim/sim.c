#include "crypto_board/sim/sim.h"

#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/link/wire.h"
#include "crypto_board/device/board.h"
#include "crypto_board/device/store.h"

struct CryptoSim {
    CryptoBoard *board;
    Channel *channel;
    Transport *cable;
    FilePath publisher_key;
};

/* What the board should have. */
typedef struct SimSetup {
    Keys keys;
    PackFile pack;
    IdentityKey cabinet;
} SimSetup;

static bool is_set_up(const Store *store, const SimSetup *setup)
{
    return store->paired && key_equal(&store->provision.publisher, &setup->keys.publisher) &&
           sodium_memcmp(store->content, setup->keys.content, KEY_SIZE) == 0 &&
           key_equal(&store->permit.cabinet, &setup->cabinet.key);
}

/* Provisions and pairs the store, unless it has these very keys and this cabinet already. */
static bool set_up_store(const char *folder, const SimSetup *setup, Error *error)
{
    Store store;
    bool sound = store_open(&store, folder, NULL);
    bool ready = sound && is_set_up(&store, setup);
    store_close(&store);
    if (ready) {
        return true;
    }
    if (!sound) {
        /* All else is written afresh, and nobody knows a simulated board by its identity. */
        unlink(identity_key_path(IDENTITY_KEY_BOARD, folder).text);
    }
    return store_provision(folder, &setup->keys, error) &&
           store_pair(folder, setup->keys.signing, &setup->cabinet.key, error);
}

static bool prepare(const char *folder, const char *data_dir, const char *pack, const char *keys,
                    Error *error)
{
    SimSetup setup = {0};
    bool ok = keys_load(&setup.keys, keys, error) &&
              pack_file_open(&setup.pack, pack, &setup.keys.publisher, error) &&
              pack_file_check_key(&setup.pack, setup.keys.content, error) &&
              pack_file_verify(&setup.pack, error) &&
              identity_key_load_or_make(&setup.cabinet, IDENTITY_KEY_CABINET, data_dir, error) &&
              set_up_store(folder, &setup, error);
    identity_key_free(&setup.cabinet);
    pack_file_close(&setup.pack);
    keys_free(&setup.keys);
    return ok;
}

CryptoSim *crypto_sim_new(const CryptoSimOptions *options, Error *error)
{
    FilePath folder = file_path("%s/sim-crypto-board", options->data_dir);
    FilePath pack = options->pack ? file_path("%s", options->pack) : file_shipped(DEMO_PACK);
    FilePath keys = options->keys ? file_path("%s", options->keys) : file_shipped(DEMO_KEYS);
    if (!prepare(folder.text, options->data_dir, pack.text, keys.text, error)) {
        return NULL;
    }
    Wire wire = wire_new("sim", CHANNEL_OUTBOX_SIZE);
    CryptoSim *sim = memory_new(1, sizeof *sim);
    *sim = (CryptoSim){.board = crypto_board_new(folder.text, true),
                       .channel = channel_new(wire.board),
                       .cable = faulty_new(wire.host, options->seed),
                       .publisher_key = file_path("%s/" KEYS_PUBLIC_FILE, keys.text)};
    crypto_board_serve_file(sim->board, pack.text);
    channel_open(sim->channel, NULL);
    return sim;
}

void crypto_sim_free(CryptoSim *sim)
{
    if (sim) {
        channel_free(sim->channel);
        crypto_board_free(sim->board);
        free(sim);
    }
}

Transport *crypto_sim_cable(const CryptoSim *sim)
{
    return sim->cable;
}

FilePath crypto_sim_publisher_key(const CryptoSim *sim)
{
    return sim->publisher_key;
}

bool crypto_sim_run(CryptoSim *sim)
{
    return crypto_board_serve(sim->board, sim->channel);
}
