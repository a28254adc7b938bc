#include "app/cabinet/sharing.h"

#include <string.h>

#include "common/base/log.h"
#include "common/base/text.h"

void sharing_open(Sharing *sharing, const Options *options)
{
    sharing->rankings = rankings_new(&options->venue, options->relay_socket);
    sharing->view = rankings_view(sharing->rankings);
    sharing->steps = options_use_virtual_clock(options);
    if (!sharing->steps) {
        rankings_start_thread(sharing->rankings);
    }
}

void sharing_close(Sharing *sharing)
{
    rankings_free(sharing->rankings);
}

void sharing_begin_tick(Sharing *sharing, Micros now)
{
    if (sharing->steps) {
        rankings_step(sharing->rankings, now);
    }
    if (sharing->rankings) {
        sharing->view = rankings_view(sharing->rankings);
    }
}

void sharing_ask(Sharing *sharing, const RankingsRequest *request)
{
    if (request->kind != RANKINGS_NOTHING && !rankings_ask(sharing->rankings, request)) {
        log_warning("rankings: the disk is so slow that a score or a change is left out");
    }
    /* The venue that it leaves may have pushed the games' own high scores out. */
    sharing->has_old_rankings &= request->kind != RANKINGS_PAIR;
}

static void brief(Sharing *sharing, const SharingInput *input)
{
    const Settings *settings = &input->snapshot->ledger.settings;
    RankingsBrief brief = {input->snapshot->folder, (uint32_t)input->snapshot->time.day,
                           setting_show(settings, SETTING_MACHINE_NAME),
                           .serves_page = settings->values[SETTING_RANKINGS_PAGE]};
    if (strcmp(settings_text(settings, SETTING_SCORE_LINK), NO_ADDRESS) != 0) {
        brief.link = setting_show(settings, SETTING_SCORE_LINK);
    }
    page_looks_copy(&brief.looks, input->words, input->looks);
    rankings_brief(sharing->rankings, &brief);
}

static Score score_here(const SharingInput *input, const GameType *game, uint32_t points,
                        const char *initials)
{
    Score score = {.points = points, .is_own = true};
    text_copy(score.game, sizeof score.game, game->name);
    memcpy(score.initials, initials, INITIAL_COUNT);
    text_copy(score.cabinet, sizeof score.cabinet,
              settings_text(&input->snapshot->ledger.settings, SETTING_MACHINE_NAME));
    return score;
}

/* So the best of all time take in what was played under an earlier release, or is in a backup. */
static void give_old_rankings(Sharing *sharing, const SharingInput *input)
{
    for (size_t i = 0; i < games_count(); i++) {
        const GameType *game = games_at(i);
        ByteReader save_data = bytes_reader(books_load_game(input->books, game->name));
        const Ranking ranking = game->saves_ranking ? ranking_read(&save_data) : (Ranking){0};
        for (size_t place = 0; place < RANKING_SIZE && ranking.places[place].score > 0; place++) {
            const Rank *rank = &ranking.places[place];
            sharing_ask(sharing, &(RankingsRequest){RANKINGS_KEEP,
                                                    .score = score_here(input, game, rank->score,
                                                                        rank->initials)});
        }
    }
}

static Phrase plain_text(const Sharing *sharing, const Score *score, const Translations *words)
{
    const char *initials = strikes_show(&sharing->view->table.strikes, score->initials);
    const char *title = words_or(words, score->game, "%s.title", score->game);
    const DateText date = calendar_show_day(score->day);
    if (strcmp(initials, NO_INITIALS) == 0) {
        return words_fill(words, "cabinet.score.unsigned", "%u\t%s\t%s", score->points, title,
                          date.text);
    }
    return words_fill(words, "cabinet.score.text", "%s\t%u\t%s\t%s", initials, score->points, title,
                      date.text);
}

static void finish(Sharing *sharing, const SharingInput *input, const GameEvent *event)
{
    const LocalTime *time = &input->snapshot->time;
    RankingsRequest request = {RANKINGS_FINISH,
                               score_here(input, input->game, event->amount, event->initials),
                               .card_number = ++sharing->cards_asked};
    request.score.seat = event->seat;
    request.score.day = (uint32_t)time->day;
    request.score.second = (time->hour * 60U + time->minute) * 60 + time->second;
    text_copy(request.card_text, sizeof request.card_text,
              plain_text(sharing, &request.score, input->words).text);
    sharing_ask(sharing, &request);
    const bool shows = input->snapshot->ledger.settings.values[SETTING_SCORE_CODE];
    sharing->card_numbers[event->seat] = shows ? request.card_number : 0;
    sharing->card_ages[event->seat] = 0;
}

/* A card goes when its time is up, or when the seat's next game begins. */
static void age_cards(Sharing *sharing, const TickInput *input)
{
    uint16_t playing = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        playing |= (uint16_t)(input->seats[seat].purse.playing << seat);
        sharing->card_ages[seat] += sharing->card_numbers[seat] > 0 && !input->paused;
        if ((playing & ~sharing->playing) >> seat & 1 ||
            sharing->card_ages[seat] >= SCORE_CARD_TICKS) {
            sharing->card_numbers[seat] = 0;
        }
    }
    sharing->playing = playing;
}

void sharing_end_tick(Sharing *sharing, const SharingInput *input)
{
    if (!sharing->rankings || !input->snapshot->open) {
        return;
    }
    if (sharing->brief_ticks-- == 0) {
        sharing->brief_ticks = TICKS_PER_SECOND;
        brief(sharing, input);
    }
    if (!sharing->has_old_rankings) {
        sharing->has_old_rankings = true;
        give_old_rankings(sharing, input);
    }
    if (!input->game) {
        return;
    }
    for (uint32_t i = 0; i < input->events->count; i++) {
        if (input->events->items[i].kind == GAME_RESULT) {
            finish(sharing, input, &input->events->items[i]);
        }
    }
    age_cards(sharing, input->input);
}

const ScoreCard *sharing_card(const Sharing *sharing, uint8_t seat)
{
    const uint32_t number = sharing->card_numbers[seat];
    const ScoreCard *card = number > 0 ? &sharing->view->cards[seat] : NULL;
    return card && card->number == number && card->code.side > 0 ? card : NULL;
}
