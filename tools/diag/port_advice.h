/* Why a port cannot be had: who holds it, or which group may use it. It opens no port. */
#pragma once

#include "common/link/finding.h"
#include "tools/diag/options.h"

/* If the only finding is that `board` was not found, puts a closer cause in its place. If
 * frames are lost, it names any other program that has the port open. */
void port_advise(const DiagOptions *options, const FilePath *board, Findings *findings);
