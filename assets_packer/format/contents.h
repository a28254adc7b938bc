/* A group of a pack file as it is stored, for tools that list it, take it apart or build on it. */
#pragma once

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/pack_file.h"

typedef struct Contents {
    Buffer plain;
    Catalogue catalogue;
    Bytes *rows;     /* of each picture, within `plain` */
    Bytes *payloads; /* of each entry */
} Contents;

/* After success, call contents_close(). After failure `contents` is zeroed, which is empty. */
bool contents_open(Contents *contents, const PackFile *pack, const PackGroup *group,
                   const Secret *content, Error *error);
void contents_close(Contents *contents);
