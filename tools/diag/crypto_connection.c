#include "tools/diag/crypto_connection.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/link/tap.h"
#include "crypto_board/protocol/identity_key.h"

static bool simulate(CryptoConnection *connection, Error *error)
{
    const char *scratch = getenv("TMPDIR");
    connection->data_dir =
        file_path("%s/reefcade-diag-XXXXXX", scratch && *scratch ? scratch : "/tmp");
    if (!mkdtemp(connection->data_dir.text)) {
        return error_set(error, "%s: %s", connection->data_dir.text, strerror(errno));
    }
    connection->sim =
        crypto_sim_new(&(CryptoSimOptions){.data_dir = connection->data_dir.text}, error);
    if (!connection->sim) {
        file_remove_folder(connection->data_dir.text);
    }
    return connection->sim != NULL;
}

static bool prepare(CryptoConnection *connection, const DiagOptions *options, Error *error)
{
    if (board_is_simulated(&options->crypto)) {
        return simulate(connection, error);
    }
    connection->data_dir = options->data_dir;
    connection->plan.searches = board_is_searched(&options->crypto);
    connection->plan.knows_publisher = options->publisher_key.text[0] != '\0';
    return !connection->plan.knows_publisher ||
           key_load_public(options->publisher_key.text, KEY_PUBLISHER_PUBLIC,
                           &connection->plan.publisher, error);
}

CryptoConnection *crypto_connection_new(const DiagOptions *options, Error *error)
{
    CryptoConnection *connection = memory_new(1, sizeof *connection);
    if (!prepare(connection, options, error)) {
        free(connection);
        return NULL;
    }
    /* A missing file is no error: the check of the pairing then says that it could not compare. */
    connection->plan.knows_cabinet =
        key_load_public(file_path("%s/cabinet.pub", connection->data_dir.text).text,
                        KEY_CABINET_PUBLIC, &connection->plan.cabinet, NULL);
    connection->began = connection->now = clock_now();
    monitor_init(&connection->monitor, BOARD_CRYPTO);
    Transport *line = connection->sim ? crypto_sim_cable(connection->sim)
                                      : diag_options_transport(options, BOARD_CRYPTO);
    connection->client = admin_client_new(tap_new(line, monitor_take, &connection->monitor));
    return connection;
}

void crypto_connection_free(CryptoConnection *connection)
{
    monitor_stop_saving(&connection->monitor, NULL);
    admin_client_free(connection->client);
    if (connection->sim) {
        crypto_sim_free(connection->sim);
        file_remove_folder(connection->data_dir.text);
    }
    free(connection);
}

void crypto_connection_step(CryptoConnection *connection, Micros timeout)
{
    const bool answered = connection->sim && crypto_sim_run(connection->sim);
    /* It sleeps only when neither end has work. A simulated board runs only here, so the sleep is
     * short. */
    if (!connection->busy && !answered && timeout > 0) {
        admin_client_wait(connection->client, connection->sim ? MILLISECONDS(1) : timeout);
    }
    connection->now = clock_now();
    connection->monitor.time = connection->now - connection->began;
    connection->busy = admin_client_run(connection->client, connection->now);
}

bool crypto_connection_need_cabinet(CryptoConnection *connection, Error *error)
{
    const char *folder = connection->data_dir.text;
    struct stat status;
    if (connection->plan.knows_cabinet) {
        return true;
    }
    /* The cabinet could not read a key that another user had made for it. */
    if (stat(folder, &status) == 0 && status.st_uid != geteuid()) {
        return error_set(error,
                         "%s: cannot read cabinet.pub; start the cabinet once, and run this with "
                         "sudo",
                         folder);
    }
    IdentityKey cabinet = {0};
    connection->plan.knows_cabinet =
        identity_key_load_or_make(&cabinet, IDENTITY_KEY_CABINET, folder, error);
    connection->plan.cabinet = cabinet.key;
    identity_key_free(&cabinet);
    return connection->plan.knows_cabinet;
}
