/* How a drawing, or a path that was made for another screen, is to be read. */
#pragma once

#include "common/base/buffer.h"
#include "common/base/geometry.h"

typedef struct PathReadOptions {
    bool shapes;      /* rectangles, circles and so on are paths, even beside true ones */
    bool fit;         /* an SVG's page is stretched to the stage */
    Vec2 from_size;   /* of a screen that is stretched to the stage; zero for none */
    Buffer *warnings; /* gets a line for each part that was left out; may be NULL */
} PathReadOptions;

typedef struct PathSource {
    const char *file;
    const char *name; /* for paths that have none */
    const PathReadOptions *options;
} PathSource;
