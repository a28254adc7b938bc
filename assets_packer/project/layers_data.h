/* A project's data file laid over the base's, and the way back from a line of the result. */
#pragma once

#include "assets_packer/project/layers.h"

/* Puts the text of a layered asset into the empty `out`. An error names the file and the line. */
bool layers_data(const GroupLayers *layers, const MergedAsset *asset, Buffer *out, Error *error);

/* The same for two JSON texts. Returns the line on which the base's keys begin, or 0 on failure. */
unsigned layers_json(const char *base_path, Bytes under, const char *own_path, Bytes over,
                     Buffer *out, Error *error);

typedef struct LineOrigin {
    bool is_own;
    /* In the project's file: the line itself, or else the heading of its section, or else 0. */
    unsigned line;
    Name section; /* such as "[species turtle]"; these two are empty where there is none */
    Name key;
} LineOrigin;

/* Where that line of any data of the finished group came from. */
LineOrigin layers_origin(const GroupLayers *layers, const MergedAsset *asset, unsigned line);
