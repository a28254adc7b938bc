/* The pack that a project makes with its base, kept up to date as its files are saved: the last
 * good version of each group, and what is wrong with the rest. */
#pragma once

#include "app/assets/reload/content.h"
#include "app/preview/preview.h"
#include "assets_packer/project/base_pack.h"
#include "assets_packer/project/project.h"

/* It must stay where it is. */
typedef struct LivePack {
    Project project;
    BasePack base;
    Audio *audio;
    Theme theme;       /* follows the group "cabinet" */
    uint32_t revision; /* moves each time that the folder has been read; 0 before the first */
    Buffer notes;      /* a line for each thing that was left out, or may not be meant */

    Content *content;
    Assets **base_groups; /* as the base's index lists them, each unpacked when first needed */
    Assets *cabinet_group;
    Fonts *fonts;
    Translations *words;
    Preview *preview;
    Error preview_fault;
    uint32_t previewed; /* the revision that it has */
} LivePack;

/* `folder` and `audio` must outlast it. A project whose base cannot be opened lies over the demo,
 * and has that problem. After a failure too, close it, with the audio stopped. */
bool live_pack_open(LivePack *pack, const char *folder, Audio *audio, Error *error);
void live_pack_close(LivePack *pack);

/* Takes what has changed, if anything. Call it before a pass draws, and then drop every pointer
 * into a group of which you hold no share. */
bool live_pack_follow(LivePack *pack, Micros now);

/* Whether project.ini now names another base, which takes a new start. */
bool live_pack_has_new_base(const LivePack *pack, const char *folder);

/* A GroupOpener, for a LivePack. */
const Assets *live_pack_group(void *context, const char *name);

/* The base's own group, whatever the project does to it; or NULL. */
const Assets *live_pack_base_group(LivePack *pack, const char *name);

/* The stage of fishing, up to date. NULL if the pack has no such game. */
Preview *live_pack_preview(LivePack *pack, Error *error);

/* How many mistakes stand now, and the first of them. */
size_t live_pack_problems(const LivePack *pack, const Problem **problems);
