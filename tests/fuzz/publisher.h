/* A publisher whose keys are the same in every run, so that an input means the same again. */
#pragma once

#include "assets_packer/import/builder.h"

const Keys *publisher_keys(void);

/* A signed pack with these plain bytes as its one group, for buffer_free(). */
Buffer publisher_seal(Bytes plain);

/* The group's plain bytes, for buffer_free(). It leaves the builder empty. */
Buffer publisher_finish(Builder *builder);
