/* Running reefcade-pack on a source, and looking at what comes back. The keys are "keys". */
#pragma once

#include "tests/assets_packer/sample.h"
#include "tests/support/process.h"

#define PACK PROGRAM("reefcade-pack")

/* Builds the folder at the path `source` into the scratch file "trip.pack". */
const Outcome *trip_build(int status, const char *source);

/* Builds, and extracts into the scratch folder `into`. */
void trip_run(const char *source, const char *into);

/* A group of "trip.pack", for assets_free(). */
Assets *trip_load(const char *group);

/* The frames of a sprite of that pack, each as "name:milliseconds ". */
FilePath trip_frames(const char *sprite);

/* For image_free(). */
Image trip_image(const char *path);

/* Fails unless the PNG is 8-bit RGBA and has the visible pixels of `expected`, which it frees. */
void trip_check_image(const char *path, Image expected, int tolerance);

/* Of two scratch files. */
void assert_same_files(const char *name, const char *other);
