/* The long half of an import: an artist's files are read as the packer would read them. It touches
 * no project, so it can run as a job. art_import.h then puts what was read into one. */
#pragma once

#include "assets_packer/format/record.h"
#include "common/base/file.h"
#include "common/base/geometry.h"
#include "tools/editors/shared/job.h"
#include "tools/editors/studio/file_list.h"

typedef enum ArtUse {
    /* One of some numbered frames brings the rest, and a sheet and its pictures bring each other.
     */
    ART_SPRITES,
    ART_ASSET, /* one picture or sound */
    ART_SEABED,
    ART_FONT,
} ArtUse;

typedef struct ArtFile {
    FilePath name; /* what follows the name of its Art, such as ".png" or "/swim_01.png" */
    Buffer content;
} ArtFile;

typedef struct ArtSprite {
    Name name;           /* what follows the name of its Art */
    size_t sprite_count; /* that the files made, but for poses. This is the likeliest to be a
                            creature swimming */
    uint32_t frame_count;
    Vec2 size; /* of what its first frame shows */
} ArtSprite;

typedef struct Art {
    ArtUse use;
    FileList paths;
    Name name; /* that it would like within its group; for sprites, of their folder */

    /* The rest comes of reading. */
    ArtFile *files;
    size_t file_count;
    ArtSprite sprite;
    Vec2 unfitted; /* the size of a seabed that had to be fitted to the stage; else zero */
} Art;

/* Each is yet to be read, and is for art_free(). */
Art art_of_file(ArtUse use, const char *path, const char *name);
Art art_of_sprites(const FileList *paths, const char *folder);

/* With no paths there is nothing to read, which is no error. */
bool art_read(Art *art, Job *job, Error *error);
void art_free(Art *art);
