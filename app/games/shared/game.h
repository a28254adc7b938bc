/* All that the cabinet knows of a game, and all that a game knows of the cabinet.
 *
 * A game is a pure function of its setup and its tick inputs. It holds no money: the cabinet shows
 * it each seat's purse in the input, and it asks for changes by events. */
#pragma once

#include "app/assets/check.h"
#include "app/audio/cue.h"
#include "app/games/shared/light.h"
#include "app/games/shared/strikes.h"
#include "common/base/error.h"
#include "common/base/hash.h"
#include "common/base/panel.h"
#include "common/base/random.h"
#include "common/base/tick.h"
#include "common/gfx/font.h"
#include "common/i18n/words.h"

enum {
    GAME_EVENT_LIMIT = 512,
    BOT_MEMORY_WORDS = 16,
    GAME_SLOTS = 3,
    GAME_SETTING_LIMIT = 4,
    GAME_SAVE_LIMIT = 2048,
    GAME_START_SIZE = 64,
};

#define SCORE_CARD_SIZE ((Vec2){208, 264})

/* What a seat has. GAME_SPEND and GAME_SCORE show in it on the very next tick; a purchase and a
 * payment only once they are safe in the books, some ticks later. */
typedef struct Purse {
    bool playing; /* from the first purchase until the game is over, across a restart too */
    bool free_play;
    uint8_t coins_to_credit; /* how many more the next credit takes */
    uint32_t credits;
    uint32_t shots;        /* what credits buy, and play uses up */
    uint32_t score;        /* points not yet turned into tickets */
    uint32_t tickets_won;  /* what the score would pay now */
    uint32_t tickets_owed; /* collected, and still to come out of the dispenser */
    uint32_t bookmark; /* the last GAME_BOOKMARK before a restart, until there is a new one; or 0 */
} Purse;

/* In a bookmark: the seat is playing a shot that it has not spent yet, which a restart spends. The
 * other bits are the game's own. */
#define BOOKMARK_SHOT_BEGUN (UINT32_C(1) << 31)

static inline bool purse_has_credit(const Purse *purse)
{
    return purse->credits > 0 || purse->free_play;
}

typedef struct SeatInput {
    uint8_t held;    /* Button bits: down now, or for any moment since the last tick */
    uint8_t pressed; /* Button bits: went down since the last tick */
    Purse purse;
} SeatInput;

typedef struct TickInput {
    SeatInput seats[SEAT_LIMIT];
    bool paused;     /* by a fault: the world must stand still */
    bool no_tickets; /* the operator has turned tickets off, so show none */
    uint32_t day;    /* the cabinet's, counted from 1970; 0 if it is not known */
    uint8_t loaded;  /* a bit for each slot that holds the group that the game wants there */
    /* For a slow PC: no shadows, fewer particles, and draw_list_coarsen() before the panels and
     * text. Only the presentation may depend on it, for it can change at any tick and no recording
     * holds
     * it. */
    bool low_quality;
    /* The rate, for players to read; 0 where there is none to show. It is only for the presentation
     * too, so no game can play differently for what it pays. */
    uint32_t points_per_ticket;
    uint16_t paid_by_hand; /* a mask of the seats with no dispenser; likewise */
} TickInput;

typedef enum GameEventKind {
    GAME_BUY,   /* turn one credit into shots. Ignored with no credit or while one is on its way,
                   so it may be sent on every tick that the player asks */
    GAME_SPEND, /* the seat fired once, using `amount` shots: never more than the purse has */
    GAME_SCORE, /* the seat won `amount` points. Ignored unless it is playing */
    GAME_OVER,  /* the seat's game has ended: pay its tickets. May be sent until the purse agrees */
    GAME_SAVE,  /* what save() writes has changed */
    GAME_SOUND,
    GAME_MUSIC,    /* loop `cue.sound` in place of the present music; NULL for silence */
    GAME_BOOKMARK, /* `amount` is where the seat's game would go on after a restart. It may be sent
                      on every tick */
    GAME_LIGHT,    /* show `light` at the seat */
    GAME_SIGNING,  /* the seat is entering initials, so its presses are not to claim money that it
                      shares with others. Send it on every such tick */
    GAME_RESULT,   /* a player's game has ended with the score `amount` and `initials`, for its QR
                      code and the venue's rankings. Send it once, and never for a demo */
} GameEventKind;

typedef struct GameEvent {
    GameEventKind kind;
    uint8_t seat; /* from 0 */
    uint32_t amount;
    union {
        SoundCue cue;
        LightCue light;
        char initials[INITIAL_COUNT];
    };
} GameEvent;

typedef struct GameEvents {
    GameEvent items[GAME_EVENT_LIMIT];
    uint32_t count;
} GameEvents;

/* Sounds and lights are dropped once the list is half full, so that there is always room for money.
 */
void game_events_add(GameEvents *events, GameEvent event);

/* The same, for an event that is no sound. */
void game_ask(GameEvents *events, GameEventKind kind, uint8_t seat, uint32_t amount);

/* A cue of LIGHT_NONE is done without. */
void game_light(GameEvents *events, uint8_t seat, LightCue cue);

/* The operator's, from the setting NAME_difficulty. It is part of the rules. */
typedef enum Difficulty {
    DIFFICULTY_NORMAL,
    DIFFICULTY_EASY,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

/* For a game whose difficulty scales something: `easy`, 100 or `hard`. */
uint32_t difficulty_percent(Difficulty difficulty, uint32_t easy, uint32_t hard);

typedef struct GameSetup {
    const Assets *assets; /* the pack's group of the game's name; it outlasts the game */
    const Fonts *fonts;   /* NULL for a game that is never drawn */
    uint64_t seed;
    uint8_t seat_count;
    uint32_t load;   /* 0, or the N of --load: keep the stage that full, with no money events */
    Bytes save_data; /* what save() last wrote on this cabinet, if anything; only during create() */
    Difficulty difficulty;
    /* It outlasts the game, and its language may change between any two frames, so look words up
     * while drawing. NULL for a game that is never drawn. */
    const Translations *words;
    uint32_t settings[GAME_SETTING_LIMIT]; /* the values of its type's `settings` */
    /* The scene or level to start at, by its name or its number from 1; NULL for the usual start.
     * It is part of the rules, and lasts only during create(), which fails for an unknown one. */
    const char *start;
    /* The colours that the games share (looks.h); NULL for the built-in ones. It outlasts the game,
     * and may change between any two frames. */
    const struct SharedLooks *looks;
} GameSetup;

/* A bot's own memory, which is no part of the game's state. `words` start at zero. */
typedef struct BotState {
    Random random;
    uint32_t delay_ticks; /* by which its buttons reach the game late, if that is known */
    uint32_t words[BOT_MEMORY_WORDS];
} BotState;

/* Is told the key of a word, and the English that shows unless a pack's words have that key. */
typedef void (*WordVisitor)(void *context, const char *key, const char *english);

/* An operator's setting that is one game's own. It is stored as NAME_KEY, such as ski_gates. */
typedef struct GameSetting {
    const char *key;
    const char *help;
    const char *initial; /* as a person writes it */
    uint32_t low;        /* the limits of a number */
    uint32_t high;
    const char *const *choices; /* up to a NULL, for a choice; the value is then an index */
} GameSetting;

typedef struct GameType {
    /* Also of its group in the pack. The players' chooser shows the words NAME.title and
     * NAME.about, a line of some 40 letters, and the picture cover.svg in its folder. */
    const char *name;

    const char *difficulty_help;              /* what the setting NAME_difficulty changes */
    GameSetting settings[GAME_SETTING_LIMIT]; /* any others; those left out have no key */

    /* NULL, with an error that names the asset, if the pack lacks something or its data is wrong.
     * It reads no file, and is the only one of these that allocates. */
    void *(*create)(const GameSetup *setup, Error *error);
    void (*destroy)(void *game);

    const struct DataSchema *schema; /* of its data files; see schema.h */
    DataCheck check;                 /* for the packer, and for loose files */

    /* The version of the rules that its pack gave it: 1 for a pack that names none. */
    uint32_t (*rules_version)(const void *game);

    /* Further groups, such as scenes, come and go while the game runs. After create() and after
     * each tick, the cabinet asks which group is wanted in each slot (NULL for none), has it loaded
     * in the background, and hands it over between ticks. A group that is no longer wanted is taken
     * back, by handing over NULL, and is freed once its sounds have died away. The first tick waits
     * for those wanted at the start. The world may depend on `TickInput.loaded`, never on the
     * groups. Both are NULL in a game that needs only its own group. */
    const char *(*wanted_group)(const void *game, uint8_t slot);
    void (*hand_over)(void *game, uint8_t slot, const Assets *group);

    /* What should outlast the run, such as high scores, in at most GAME_SAVE_LIMIT bytes. */
    void (*save)(const void *game, ByteWriter *out);

    bool saves_ranking; /* save() begins with the Ranking of all time, which the venue's takes in */

    /* Moves the cabinet's card of SCORE_CARD_SIZE, with the seat's QR code, to where it covers
     * nobody's play. False while there is no such place. NULL leaves it in front of the seat. */
    bool (*place_card)(const void *game, uint8_t seat, Pose *pose);

    /* Whether a player is still busy after their game, as with initials. The cabinet then does not
     * change the game. NULL in a game that ends a game only when all is done. */
    bool (*is_busy)(const void *game);

    /* For the report: a lasting name for what is on beyond ordinary play, such as "boss", or else
     * NULL. It may itself be NULL. */
    const char *(*occasion)(const void *game);

    uint32_t (*shots_per_credit)(const void *game);
    void (*tick)(void *game, const TickInput *input, GameEvents *events);
    void (*draw)(const void *game, DrawList *out);

    /* Over draw(), for the debug overlay: what the world sees, such as shapes and paths. */
    void (*draw_debug)(const void *game, DrawList *out);

    /* Adds enough of the world that a difference soon shows, and nothing of the presentation. */
    void (*hash)(const void *game, Hash *hash);

    /* The Button bits that a bot at `seat` holds for the next tick. Coins and collecting are the
     * cabinet's bot's business. */
    uint8_t (*bot)(const void *game, uint8_t seat, BotState *bot);

    /* What a setup's `start` names, "scene" or "level", which is the cabinet's flag for it too.
     * NULL in a game that always starts alike. */
    const char *start_kind;

    /* The things that its data names and its players read, such as "species" for the words
     * fishing.species.NAME, up to a NULL; and each such word of this game. Both may be NULL. */
    const char *const *named_kinds;
    void (*list_named_words)(const void *game, WordVisitor visit, void *context);

    /* For the particle editor: the room in the pool that plays the effect of that file's name, such
     * as "pop.fx". NULL in a game that has no effects. */
    uint32_t (*particle_limit)(const char *file_name);
} GameType;
