/* Reading the items of a plan into a group. */
#pragma once

#include "assets_packer/import/builder.h"
#include "assets_packer/import/plan.h"
#include "assets_packer/import/previous.h"
#include "common/formats/picture.h"

enum { OPEN_IMAGE_LIMIT = 32 };

typedef struct OpenImage {
    const SourceFile *file;
    Buffer content;
    Digest digest;
    Picture picture; /* decoded only when a frame has to be cut from it */
} OpenImage;

/* Set `previous` and `encoding`, and zero the rest. Whatever happens, call importer_free(). */
typedef struct Importer {
    PreviousPack *previous;
    const char *encoding; /* of text files; NULL for UTF-8 */
    Builder builder;
    Buffer notes; /* a line for each thing that is left out, or may not be meant */
    size_t frames_reused;
    OpenImage images[OPEN_IMAGE_LIMIT]; /* a sprite's frames may lie on several in turn */
} Importer;

/* An error names the source file. */
bool importer_add(Importer *importer, const PlanItem *item, Error *error);
void importer_free(Importer *importer);
