/* The widgets of keys that name a sprite, an effect or a sound of the pack. */
#pragma once

#include "tools/editors/studio/form_row.h"

void form_show_sprite(const FormRow *row);
void form_show_effect(const FormRow *row);
void form_show_sound(const FormRow *row);

/* That file, to be read as a key's sound. */
Art form_sound_art(const char *path);

/* Copies the sound into the project, and has the key name it. */
bool form_place_sound(Studio *studio, const Item *item, const char *key, const Art *sound,
                      Error *error);

/* What a key for a folder of poses is given for the sprite "fish/koi/swim", in place. */
void form_cut_pose(char *sprite, const char *pose);
