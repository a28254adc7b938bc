/* Turning a group's plain bytes into Assets, a picture, an asset or a second of Ogg at a time, so
 * that the caller can keep a link alive meanwhile. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/ogg_reader.h"

typedef struct StoredPicture {
    const CataloguePicture *picture;
    Bytes rows;
} StoredPicture;

typedef struct Unpacker {
    Catalogue catalogue;
    ByteReader reader;
    Assets *assets;
    /* Down each page in turn, so that memory is touched only as it fills. */
    StoredPicture *pictures;
    uint32_t pictures_done;
    Bytes spent;          /* of `plain`: what the last step has finished with */
    OggReader *ogg;       /* of the last asset, while it is being decoded */
    int16_t *ogg_samples; /* where that goes */
    bool is_outline;      /* pixels and samples are left blank */
} Unpacker;

/* `plain` must outlast the unpacker. After success, call unpacker_end(). */
bool unpacker_begin(Unpacker *unpacker, Bytes plain, Error *error);

bool unpacker_done(const Unpacker *unpacker);

/* Does the next piece of work. After a failure, only unpacker_end() may follow. */
bool unpacker_step(Unpacker *unpacker, Error *error);

/* Frees the unpacker, or a zeroed one. Returns the assets, for assets_free(), or NULL if it was not
 * done. */
Assets *unpacker_end(Unpacker *unpacker);

/* All of the above at once. */
Assets *unpack_all(Bytes plain, Error *error);

/* The same, quickly, with every pixel clear and every sound silent. It reads nothing of `plain` but
 * the catalogue and the data. */
Assets *unpack_outline(Bytes plain, Error *error);
