/* Files that an artist means as art, and that the packer cannot read. They are left out and named,
 * since a game could do nothing with them as data. */
#pragma once

typedef enum Unread {
    UNREAD_NOTHING,
    UNREAD_PICTURE,
    UNREAD_SHEET,
    UNREAD_SKELETON,
    UNREAD_ANIMATION,
    UNREAD_SOUND,
    UNREAD_EFFECT,
} Unread;

Unread unread_by_extension(const char *name);

/* What the file is, and what would work in its place. */
const char *unread_advice(Unread kind);
