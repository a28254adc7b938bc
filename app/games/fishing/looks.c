#include "app/games/fishing/looks.h"

#include "app/games/fishing/burn_in.h"
#include "app/games/table.h"

enum {
    BUBBLE_LIMIT = 512,
    SPARK_LIMIT = 3000,
    EFFECT_LIMIT = 128,
    WARM_UP_TICKS = 4 * TICKS_PER_SECOND,
};

/* When voices run short, the clatter gives way to what tells a player something. */
typedef enum Priority {
    PRIORITY_CLATTER = 1,
    PRIORITY_SHOT,
    PRIORITY_PRIZE,
    PRIORITY_NOTICE,
} Priority;

static void step_particles(Looks *looks)
{
    particles_step(looks->below, 1.0F / TICKS_PER_SECOND);
    particles_step(looks->above, 1.0F / TICKS_PER_SECOND);
}

void looks_init(Looks *looks, const Rules *rules, const GameSetup *setup)
{
    const Design *design = rules->design;
    uint32_t fountains = BURN_IN_EFFECTS * rules->load;
    *looks = (Looks){.fonts = setup->fonts,
                     .random = random_seeded(setup->seed, STREAM_LOOKS),
                     .title = rules_idle(rules) ? TITLE_FADE_TICKS : 0};
    looks->below = particles_new(BUBBLE_LIMIT, VENT_LIMIT, random_u32(&looks->random));
    looks->above = particles_new(fountains ? fountains * BURN_IN_PARTICLES : SPARK_LIMIT,
                                 EFFECT_LIMIT + fountains, random_u32(&looks->random));
    for (uint32_t i = 0; i < design->vent_count; i++) {
        particles_fire(looks->below, &design->vents[i].effect, fired_at(design->vents[i].at));
    }
    for (uint32_t i = 0; i < fountains; i++) {
        float x = random_between(&looks->random, 0.12F, 0.88F) * STAGE_WIDTH;
        float y = random_between(&looks->random, 0.22F, 0.78F) * STAGE_HEIGHT;
        particles_fire(looks->above, &design->art.burn_in, fired_at((Vec2){x, y}));
    }
    for (int tick = 0; tick < WARM_UP_TICKS; tick++) {
        step_particles(looks);
    }
}

void looks_free(Looks *looks)
{
    particles_free(looks->below);
    particles_free(looks->above);
}

void looks_read_input(Looks *looks, const Rules *rules, const TickInput *input)
{
    looks->no_tickets = input->no_tickets;
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        looks->seats[seat].purse =
            rules->load > 0 ? rules->gunners[seat].purse : input->seats[seat].purse;
    }
}

/* One seat's sounds in one tick. */
typedef struct Speaker {
    GameEvents *events;
    Random *random;
    uint8_t seat;
    float pan;
} Speaker;

static Speaker speaker_at(Looks *looks, const Rules *rules, uint8_t seat, GameEvents *events)
{
    return (Speaker){events, &looks->random, seat, table_pan(rules->seat_count, seat)};
}

/* Sounds that come often vary a little in pitch, or they would drone. */
static void play(const Speaker *speaker, SoundCue cue, Priority priority)
{
    if (cue.sound) {
        cue.pan = speaker->pan;
        cue.priority = (uint8_t)priority;
        cue.pitch = priority > PRIORITY_SHOT ? 1 : random_between(speaker->random, 0.95F, 1.05F);
        game_events_add(speaker->events,
                        (GameEvent){.kind = GAME_SOUND, .seat = speaker->seat, .cue = cue});
    }
}

static void show_net(Looks *looks, const Design *design, const Moment *moment)
{
    looks->nets[looks->next_net] = (Net){*moment, NET_TICKS};
    looks->best_of_net = NULL;
    looks->next_net = (looks->next_net + 1) % NET_LIMIT;
    particles_fire(looks->above, &design->art.splash, fired_at(moment->pose.at));
}

static void show_catch(Looks *looks, const Design *design, const Moment *moment)
{
    const Species *species = &design->species[moment->which];
    Random scatter = random_seeded(random_u32(&looks->random), 0);
    Prize *prize = &looks->prizes[looks->next_prize];
    *prize = (Prize){*moment, PRIZE_TICKS, species->points, scatter};
    looks->next_prize = (looks->next_prize + 1) % PRIZE_LIMIT;
    particles_fire(looks->above, &species->effect, fired_at(moment->pose.at));

    /* One figure for a whole netful, over its best fish: several would hide each other. */
    Prize *best = looks->best_of_net;
    if (best) {
        Prize *lesser = species->points > design->species[best->caught.which].points ? best : prize;
        prize = lesser == best ? prize : best;
        prize->points += lesser->points;
        lesser->points = 0;
    }
    looks->best_of_net = prize;
}

static void show(Looks *looks, const Design *design, const Moment *moment, const Speaker *speaker)
{
    SeatLooks *seat = &looks->seats[moment->seat];
    switch (moment->kind) {
    case MOMENT_START:
        seat->farewell = 0;
        seat->power_pulse = PULSE_TICKS;
        play(speaker, design->sounds.start, PRIORITY_NOTICE);
        break;
    case MOMENT_SHOT:
        seat->recoil = RECOIL_TICKS;
        play(speaker, design->cannons[moment->which].sound, PRIORITY_SHOT);
        break;
    case MOMENT_EMPTY:
        play(speaker, design->sounds.empty, PRIORITY_SHOT);
        break;
    case MOMENT_POWER:
        seat->power_pulse = PULSE_TICKS;
        play(speaker, design->sounds.power, PRIORITY_PRIZE);
        break;
    case MOMENT_BOUNCE:
        play(speaker, design->sounds.bounce, PRIORITY_CLATTER);
        break;
    case MOMENT_NET:
        show_net(looks, design, moment);
        play(speaker, design->sounds.net, PRIORITY_CLATTER);
        break;
    case MOMENT_CATCH:
        show_catch(looks, design, moment);
        play(speaker, design->species[moment->which].sound,
             design->species[moment->which].size >= SIZE_LARGE ? PRIORITY_NOTICE : PRIORITY_PRIZE);
        break;
    case MOMENT_OVER:
        seat->farewell = FAREWELL_TICKS;
        play(speaker, design->sounds.over, PRIORITY_NOTICE);
        break;
    }
}

static void count_down(uint32_t *timer)
{
    *timer -= *timer > 0;
}

static void age_seat(SeatLooks *seat)
{
    count_down(&seat->recoil);
    count_down(&seat->power_pulse);
    count_down(&seat->score_pulse);
    count_down(&seat->farewell);
    if (seat->purse.playing) {
        seat->last_played = seat->purse;
    }
}

static void age_prizes(Looks *looks, const Rules *rules, GameEvents *events)
{
    for (Prize *prize = looks->prizes; prize < looks->prizes + PRIZE_LIMIT; prize++) {
        count_down(&prize->timer);
        uint8_t seat = prize->caught.seat;
        /* Coins that land together ring once. */
        if (PRIZE_TICKS - prize->timer == COIN_LEAVES + COIN_FLIGHT_TICKS &&
            looks->seats[seat].score_pulse == 0) {
            Speaker speaker = speaker_at(looks, rules, seat, events);
            play(&speaker, rules->design->sounds.coins, PRIORITY_SHOT);
            looks->seats[seat].score_pulse = PULSE_TICKS;
        }
    }
}

void looks_tick(Looks *looks, const Rules *rules, GameEvents *events)
{
    const Design *design = rules->design;
    if (rules->tick == 1) {
        game_events_add(events, (GameEvent){.kind = GAME_MUSIC, .cue = design->sounds.music});
    }
    if (rules_idle(rules)) {
        looks->title += looks->title < TITLE_FADE_TICKS;
    } else {
        count_down(&looks->title);
    }
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        age_seat(&looks->seats[seat]);
    }
    for (int i = 0; i < NET_LIMIT; i++) {
        count_down(&looks->nets[i].timer);
    }
    age_prizes(looks, rules, events);

    for (uint32_t i = 0; i < rules->moments.count; i++) {
        const Moment *moment = &rules->moments.items[i];
        Speaker speaker = speaker_at(looks, rules, moment->seat, events);
        show(looks, design, moment, &speaker);
    }
    step_particles(looks);
}
