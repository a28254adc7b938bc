/* What a file is to an artist, by its extension. */
#pragma once

#include <stdbool.h>

/* For a file chooser too. */
#define PICTURE_EXTENSIONS ".png", ".jpg", ".jpeg", ".gif"
#define SHEET_EXTENSIONS ".json", ".plist", ".atlas", ".xml"
#define SOUND_EXTENSIONS ".wav", ".ogg", ".flac", ".mp3"

/* What the frames of a creature that swims are often called, the likeliest first. */
#define SWIMMING_WORDS "swim", "move", "walk", "run", "fly", "idle", "frame", "sprite"

bool art_is_picture(const char *path);
bool art_is_sheet(const char *path);
bool art_is_sound(const char *path);
