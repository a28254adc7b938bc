/* What reefcade-diag can be asked to do. Each returns the exit status. */
#pragma once

#include "tools/diag/request.h"

int io_selftest(const Request *request);
int io_inputs(const Request *request);
int io_coins(const Request *request);
int io_outputs(const Request *request);
int io_payout(const Request *request);
int io_line(const Request *request);
int io_monitor(const Request *request);

int crypto_selftest(const Request *request);
int crypto_status(const Request *request);
int crypto_provision(const Request *request);
int crypto_request(const Request *request);
int crypto_pair(const Request *request);
int crypto_upload(const Request *request);
int crypto_rollback(const Request *request);
int crypto_monitor(const Request *request);

int decode_capture(const Request *request);
int live_run(const Request *request);
