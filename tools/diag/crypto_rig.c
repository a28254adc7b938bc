#include "tools/diag/crypto_rig.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/link/tap.h"
#include "crypto_board/protocol/party.h"

static bool simulate(CryptoRig *rig, Error *error)
{
    const char *scratch = getenv("TMPDIR");
    rig->data_dir = file_path("%s/reefcade-diag-XXXXXX", scratch && *scratch ? scratch : "/tmp");
    if (!mkdtemp(rig->data_dir.text)) {
        return error_set(error, "%s: %s", rig->data_dir.text, strerror(errno));
    }
    rig->sim = crypto_sim_new(&(CryptoSimOptions){.data_dir = rig->data_dir.text}, error);
    if (!rig->sim) {
        file_remove_folder(rig->data_dir.text);
    }
    return rig->sim != NULL;
}

static bool prepare(CryptoRig *rig, const Request *request, Error *error)
{
    if (board_is_simulated(&request->crypto)) {
        return simulate(rig, error);
    }
    rig->data_dir = request->data_dir;
    rig->plan.searches = board_is_searched(&request->crypto);
    rig->plan.knows_publisher = request->publisher_key.text[0] != '\0';
    return !rig->plan.knows_publisher ||
           key_load_public(request->publisher_key.text, KEY_PUBLISHER_PUBLIC, &rig->plan.publisher,
                           error);
}

CryptoRig *crypto_rig_new(const Request *request, Error *error)
{
    CryptoRig *rig = memory_new(1, sizeof *rig);
    if (!prepare(rig, request, error)) {
        free(rig);
        return NULL;
    }
    rig->plan.knows_cabinet = key_load_public(file_path("%s/cabinet.pub", rig->data_dir.text).text,
                                              KEY_CABINET_PUBLIC, &rig->plan.cabinet, NULL);
    rig->began = rig->now = clock_now();
    monitor_init(&rig->monitor, BOARD_CRYPTO);
    Transport *line =
        rig->sim ? crypto_sim_cable(rig->sim) : request_line(request, &request->crypto);
    rig->service = service_new(tap_new(line, monitor_take, &rig->monitor));
    return rig;
}

void crypto_rig_free(CryptoRig *rig)
{
    monitor_stop_saving(&rig->monitor, NULL);
    service_free(rig->service);
    if (rig->sim) {
        crypto_sim_free(rig->sim);
        file_remove_folder(rig->data_dir.text);
    }
    free(rig);
}

void crypto_rig_step(CryptoRig *rig, Micros patience)
{
    const bool answered = rig->sim && crypto_sim_run(rig->sim);
    if (!rig->busy && !answered && patience > 0) {
        service_wait(rig->service, rig->sim ? MILLISECONDS(1) : patience);
    }
    rig->now = clock_now();
    rig->monitor.time = rig->now - rig->began;
    rig->busy = service_run(rig->service, rig->now);
}

bool crypto_rig_need_cabinet(CryptoRig *rig, Error *error)
{
    const char *folder = rig->data_dir.text;
    struct stat status;
    if (rig->plan.knows_cabinet) {
        return true;
    }
    /* The cabinet could not read a key that another user had made for it. */
    if (stat(folder, &status) == 0 && status.st_uid != geteuid()) {
        return error_set(error,
                         "%s: cannot read cabinet.pub; start the cabinet once, and run this with "
                         "sudo",
                         folder);
    }
    Party cabinet = {0};
    rig->plan.knows_cabinet = party_load_or_make(&cabinet, PARTY_CABINET, folder, error);
    rig->plan.cabinet = cabinet.key;
    party_free(&cabinet);
    return rig->plan.knows_cabinet;
}
