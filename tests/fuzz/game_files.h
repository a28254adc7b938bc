/* The files that each game puts in the pack. The build writes this from reef_game_files(). */
#pragma once

typedef struct GameFiles {
    const char *game;   /* NULL ends the list */
    const char *folder; /* in its group */
    const char *pattern;
} GameFiles;

extern const GameFiles GAME_FILES[];
