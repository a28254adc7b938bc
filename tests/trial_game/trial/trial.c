/* Stop the Light: a light sweeps along a bar, and fire stops it. README.md has the rules. */
#include <stdlib.h>

#include "app/games/shared/data.h"
#include "app/games/shared/lane_ui.h"
#include "app/games/shared/table.h"

enum { BAR_WIDTH = 360, SETTING_BONUS = 0, BOT_TAP_TICKS = 20 };

/* The rules, and their schema. */

typedef struct TrialTuning {
    uint32_t stops_per_credit;
    uint32_t sweep_time;
    uint32_t target_width;
    uint32_t hit_points;
    uint32_t miss_points;
} TrialTuning;

typedef struct TrialArt {
    const Sprite *panel;
} TrialArt;

typedef struct TrialRules {
    uint32_t version;
    TrialTuning tuning;
    TrialArt art;
} TrialRules;

static const DataField TUNING_FIELDS[] = {
    FIELD(TrialTuning, stops_per_credit, AS_COUNT(1, 99),
          .help = "The stops that one credit buys."),
    FIELD(TrialTuning, sweep_time, AS_SECONDS(0.5F, 10), .initial = "2",
          .help = "How long the light takes to cross the bar."),
    FIELD(TrialTuning, target_width, AS_COUNT(0, 2 * BAR_WIDTH),
          .help = "The width of the target, on a bar of 360."),
    FIELD(TrialTuning, hit_points, AS_COUNT(1, 1000), .help = "The points for a stop within it."),
    FIELD(TrialTuning, miss_points, AS_COUNT(0, 1000), .since = 2, .legacy = "0",
          .help = "The points for any other stop."),
    {0},
};

static const DataField ART_FIELDS[] = {
    FIELD(TrialArt, panel, AS_SPRITE(1), .help = "A seat's panel."),
    {0},
};

static const DataSection SECTIONS[] = {
    SECTION("tuning", TUNING_FIELDS, TrialRules, tuning, .help = "How the game plays."),
    SECTION("art", ART_FIELDS, TrialRules, art, .help = "The sprites."),
    {0},
};

static const DataFile RULES = {"data/rules.ini", DATA_INI, .sections = SECTIONS};
static const DataFile *const FILES[] = {&RULES, NULL};
static const DataSchema TRIAL_SCHEMA = SCHEMA(TrialRules, FILES, 2);

/* The world. */

typedef enum TrialPhase {
    PHASE_FREE,
    PHASE_PLAYING,
    PHASE_OFFER,
    PHASE_INITIALS,
    PHASE_OVER
} TrialPhase;

/* One lane's game. */
typedef struct TrialBar {
    TrialPhase phase;
    uint32_t ticks;
    uint32_t target; /* its middle, from the bar's left end */
    uint32_t score;
    ContinueOffer offer;
    Initials initials;
} TrialBar;

typedef struct TrialWorld {
    const TrialTuning *tuning;
    uint32_t target_width; /* at the operator's difficulty */
    uint32_t bonus;
    Random random;
    Lanes lanes;
    TrialBar bars[LANE_LIMIT];
    Ranking ranking;
} TrialWorld;

static uint32_t light_place(const TrialWorld *world, const TrialBar *bar)
{
    return bar->ticks % world->tuning->sweep_time * BAR_WIDTH / world->tuning->sweep_time;
}

static bool is_on_target(const TrialWorld *world, const TrialBar *bar)
{
    return (uint32_t)abs((int)light_place(world, bar) - (int)bar->target) < world->target_width / 2;
}

static void play(TrialWorld *world, TrialBar *bar, uint8_t seat, const SeatInput *input,
                 GameEvents *to_cabinet)
{
    bar->ticks++;
    if (input->purse.shots == 0) {
        bar->offer = offer_new();
        bar->phase = PHASE_OFFER;
    } else if (input->pressed & BUTTON_FIRE) {
        const TrialTuning *tuning = world->tuning;
        const uint32_t points =
            world->bonus * (is_on_target(world, bar) ? tuning->hit_points : tuning->miss_points);
        game_ask(to_cabinet, GAME_SPEND, seat, 1);
        game_ask(to_cabinet, GAME_SCORE, seat, points);
        bar->score += points;
        bar->target = random_below(&world->random, BAR_WIDTH);
    }
}

static void run_offer(const TrialWorld *world, TrialBar *bar, uint8_t seat, const SeatInput *input,
                      GameEvents *to_cabinet)
{
    const OfferAnswer answer = offer_tick(&bar->offer, seat, input, to_cabinet);
    if (answer == OFFER_TAKEN) {
        bar->phase = PHASE_PLAYING;
    } else if (answer == OFFER_DECLINED) {
        bar->initials = initials_new();
        bar->phase = ranking_place(&world->ranking, bar->score) > 0 ? PHASE_INITIALS : PHASE_OVER;
    }
}

static void tick_lane(TrialWorld *world, uint8_t lane, const TickInput *all, GameEvents *to_cabinet)
{
    const uint8_t seat = world->lanes.items[lane].seat;
    const SeatInput *input = &all->seats[seat];
    TrialBar *bar = &world->bars[lane];
    if (!input->purse.playing) {
        /* Either it has been paid, or the cabinet has ended it as abandoned. */
        if (bar->phase != PHASE_OVER) {
            ranking_submit(&world->ranking, bar->score, 0, NO_INITIALS, to_cabinet);
        }
        *bar = (TrialBar){.phase = PHASE_FREE};
        lanes_release(&world->lanes, lane);
        return;
    }
    switch (bar->phase) {
    case PHASE_FREE:
        *bar = (TrialBar){PHASE_PLAYING, .target = random_below(&world->random, BAR_WIDTH)};
        break;
    case PHASE_PLAYING:
        play(world, bar, seat, input, to_cabinet);
        break;
    case PHASE_OFFER:
        run_offer(world, bar, seat, input, to_cabinet);
        break;
    case PHASE_INITIALS:
        if (initials_tick(&bar->initials, input) == INITIALS_DONE) {
            ranking_submit(&world->ranking, bar->score, 0, bar->initials.text, to_cabinet);
            bar->phase = PHASE_OVER;
        }
        break;
    case PHASE_OVER:
        game_ask(to_cabinet, GAME_OVER, seat, 0);
        break;
    }
}

/* The presentation. */

typedef struct TrialPresentation {
    const Fonts *fonts;
    const Translations *words;
    const SharedLooks *looks;
    uint64_t tick;
    TickInput input;
} TrialPresentation;

static void draw_bar(const TrialWorld *world, const TrialBar *bar, const Transform *lane)
{
    const float left = -BAR_WIDTH / 2.0F;
    const float reach = (float)world->target_width / 2;
    const float from = fmaxf((float)bar->target - reach, 0);
    const float to = fminf((float)bar->target + reach, BAR_WIDTH);
    transform_box(lane, (Vec2){0, 0}, (Vec2){BAR_WIDTH, 40}, COLOUR(0x303C84));
    transform_box(lane, (Vec2){left + (from + to) / 2, 0}, (Vec2){to - from, 40},
                  lane->looks->good);
    transform_box(lane, (Vec2){left + (float)light_place(world, bar), 0}, (Vec2){10, 60},
                  lane->looks->highlight);
    transform_heading(lane, words_fill(lane->words, "trial.score", "%u", bar->score).text,
                      (Vec2){0, -120}, 44, lane->looks->text, BAR_WIDTH);
    lane_ui_hint(lane, "trial.how", 80);
}

static void draw_lane(const TrialWorld *world, const TickInput *input, uint8_t index,
                      const Transform *stage)
{
    const Lane *lane = &world->lanes.items[index];
    const TrialBar *bar = &world->bars[index];
    const Transform card = lane_ui_lane(stage, lane);
    transform_box(&card, (Vec2){0, 0}, (Vec2){LANE_WIDTH, LANE_HEIGHT}, stage->looks->outline);
    lane_ui_say(&card, "trial.title", -340, 52, stage->looks->highlight);
    if (lane->state == LANE_OFFERED) {
        lane_ui_call(&card, lane);
    } else if (bar->phase == PHASE_PLAYING) {
        draw_bar(world, bar, &card);
    } else if (bar->phase == PHASE_OFFER) {
        lane_ui_offer(&card, &bar->offer, &input->seats[lane->seat].purse);
    } else if (bar->phase == PHASE_INITIALS) {
        lane_ui_initials(&card, &bar->initials, bar->score,
                         ranking_place(&world->ranking, bar->score), 0);
    } else {
        lane_ui_ranking(&card, &world->ranking, 0);
    }
}

/* What the cabinet calls. */

typedef struct TrialState {
    TrialRules rules;
    TrialWorld world;
    TrialPresentation presentation;
} TrialState;

static void *trial_create(const GameSetup *setup, Error *error)
{
    TrialState *game = memory_new(1, sizeof *game);
    if (!table_check(setup->seat_count, error) ||
        !data_load(&TRIAL_SCHEMA, setup->assets, &game->rules, error)) {
        error_prepend(error, "trial");
        free(game);
        return NULL;
    }
    const TrialTuning *tuning = &game->rules.tuning;
    ByteReader memory = bytes_reader(setup->save_data);
    game->world = (TrialWorld){.tuning = tuning,
                               .target_width = tuning->target_width *
                                               difficulty_percent(setup->difficulty, 150, 50) / 100,
                               .bonus = setup->settings[SETTING_BONUS],
                               .random = random_seeded(setup->seed, 0),
                               .lanes = lanes_new(setup->seat_count, LANE_LIMIT, LANE_SHAPE_FULL),
                               .ranking = ranking_read(&memory)};
    game->presentation = (TrialPresentation){
        .fonts = setup->fonts, .words = setup->words, .looks = looks_or_built_in(setup->looks)};
    return game;
}

static bool trial_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open;
    (void)context;
    return data_check(&TRIAL_SCHEMA, assets, error);
}

static uint32_t trial_rules_version(const void *state)
{
    const TrialState *game = state;
    return game->rules.version;
}

static void trial_save(const void *state, ByteWriter *out)
{
    const TrialState *game = state;
    ranking_write(&game->world.ranking, out);
}

static uint32_t trial_shots_per_credit(const void *state)
{
    const TrialState *game = state;
    return game->rules.tuning.stops_per_credit;
}

static void trial_tick(void *state, const TickInput *input, GameEvents *to_cabinet)
{
    TrialState *game = state;
    TrialWorld *world = &game->world;
    game->presentation.input = *input;
    if (input->paused) {
        return;
    }
    game->presentation.tick++;
    lanes_tick(&world->lanes, input, to_cabinet);
    for (uint8_t lane = 0; lane < world->lanes.count; lane++) {
        if (world->lanes.items[lane].state == LANE_TAKEN) {
            tick_lane(world, lane, input, to_cabinet);
        }
    }
}

static void trial_draw(const void *state, DrawList *out)
{
    const TrialState *game = state;
    const TrialPresentation *presentation = &game->presentation;
    const Transform stage = transform_stage(out, presentation->fonts, presentation->words,
                                            presentation->looks, presentation->tick);
    transform_box(&stage, STAGE_CENTRE, (Vec2){STAGE_WIDTH, STAGE_HEIGHT}, COLOUR(0x303C84));
    for (uint8_t lane = 0; lane < game->world.lanes.count; lane++) {
        draw_lane(&game->world, &presentation->input, lane, &stage);
    }
    lane_ui_purses(&stage, &game->world.lanes, &presentation->input, game->rules.art.panel, NULL);
}

/* The picture already shows all that the world sees. */
static void trial_draw_debug(const void *state, DrawList *out)
{
    (void)state;
    (void)out;
}

static void trial_hash(const void *state, Hash *hash)
{
    const TrialWorld *world = &((const TrialState *)state)->world;
    hash_add(hash, world->random.state);
    lanes_hash(&world->lanes, hash);
    for (const TrialBar *bar = world->bars; bar < world->bars + world->lanes.count; bar++) {
        hash_add(hash, (uint64_t)bar->phase << 32 | bar->ticks);
        hash_add(hash, bar->score);
    }
}

/* In play it fires while the light is on the target. Otherwise it taps, to buy and to go on. */
static uint8_t trial_bot(const void *state, uint8_t seat, BotState *bot)
{
    const TrialWorld *world = &((const TrialState *)state)->world;
    const int lane = lanes_index_of_seat(&world->lanes, seat);
    if (lane != NO_LANE && world->bars[lane].phase == PHASE_PLAYING) {
        return is_on_target(world, &world->bars[lane]) ? BUTTON_FIRE : 0;
    }
    return ++bot->words[0] % BOT_TAP_TICKS < BOT_TAP_TICKS / 4 ? BUTTON_FIRE : 0;
}

const GameType trial_game = {
    .name = "trial",
    .difficulty_help = "How wide the target is",
    .settings = {[SETTING_BONUS] = {"bonus", "What the points of a stop are multiplied by", "1",
                                    .low = 1, .high = 9}},
    .create = trial_create,
    .destroy = free,
    .schema = &TRIAL_SCHEMA,
    .check = trial_check,
    .rules_version = trial_rules_version,
    .save = trial_save,
    .shots_per_credit = trial_shots_per_credit,
    .tick = trial_tick,
    .draw = trial_draw,
    .draw_debug = trial_draw_debug,
    .hash = trial_hash,
    .bot = trial_bot,
};
