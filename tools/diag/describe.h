/* A frame in words. Of the crypto board's it gives only places, sizes and reasons, never bytes, so
 * that no key can show, not even a sealed one. */
#pragma once

#include "common/base/buffer.h"
#include "common/link/frame.h"
#include "common/link/identity.h"

/* Adds the fields to `out`, leaving out stamps that differ each time, and returns the name. */
const char *describe_frame(BoardKind kind, const LinkFrame *frame, Buffer *out);
