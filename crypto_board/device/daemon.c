#include "crypto_board/device/daemon.h"

#include <signal.h>
#include <string.h>

#include "common/base/log.h"
#include "common/link/serial.h"
#include "crypto_board/device/board.h"

/* How long a signal or a returning port may wait to be noticed. */
static const Micros TURN = MILLISECONDS(50);

static volatile sig_atomic_t stop_asked;

static void ask_to_stop(int signal_number)
{
    (void)signal_number;
    stop_asked = 1;
}

static void log_if_changed(Error *last, const char *text)
{
    if (strcmp(last->text, text) != 0) {
        error_write(last, "%s", text);
        log_info("%s", text);
    }
}

static void reopen(Channel *channel, Error *last_logged)
{
    Error outcome;
    if (channel_open(channel, &outcome)) {
        error_write(&outcome, "%s: listening", channel_name(channel));
    }
    log_if_changed(last_logged, outcome.text);
}

void daemon_run(const char *port, const char *store)
{
    struct sigaction stop = {.sa_handler = ask_to_stop};
    sigaction(SIGTERM, &stop, NULL);
    sigaction(SIGINT, &stop, NULL);

    CryptoBoard *board = crypto_board_new(store, false);
    Channel *channel = channel_new(serial_port_new(port));
    Error condition = {{0}};
    Error port_state = {{0}};
    while (!stop_asked) {
        log_if_changed(&condition, crypto_board_condition(board));
        if (!channel_is_open(channel)) {
            reopen(channel, &port_state);
        }
        if (!crypto_board_serve(board, channel)) {
            channel_wait(channel, TURN);
        }
    }
    channel_free(channel);
    crypto_board_free(board);
    log_info("stopped");
}
