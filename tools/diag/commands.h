/* What reefcade-diag can be asked to do. Each returns the exit status. */
#pragma once

#include "tools/diag/options.h"

int io_selftest(const DiagOptions *options);
int io_check(const DiagOptions *options);
int io_inputs(const DiagOptions *options);
int io_coins(const DiagOptions *options);
int io_outputs(const DiagOptions *options);
int io_payout(const DiagOptions *options);
int io_line(const DiagOptions *options);
int io_monitor(const DiagOptions *options);

int crypto_selftest(const DiagOptions *options);
int crypto_status(const DiagOptions *options);
int crypto_provision(const DiagOptions *options);
int crypto_request(const DiagOptions *options);
int crypto_pair(const DiagOptions *options);
int crypto_upload(const DiagOptions *options);
int crypto_rollback(const DiagOptions *options);
int crypto_monitor(const DiagOptions *options);

int device_selftest(const DiagOptions *options);
int find_devices(const DiagOptions *options);

int decode_capture(const DiagOptions *options);
int live_run(const DiagOptions *options);
