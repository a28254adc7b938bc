#include "app/service/change.h"

#include <strings.h>

#include "common/base/log.h"

static void store(Menu *menu)
{
    menu->changed = menu_command(
        menu, &(LedgerCommand){.kind = COMMAND_CHANGE_SETTINGS, .settings = menu->change.settings});
}

bool change_settings(Menu *menu, const Settings *settings)
{
    if (menu->change.games_left) {
        menu_tell(menu, menu_say(menu, "change.checking"), true);
        return false;
    }
    /* It is laid over the view, which must have every change before it. */
    if (menu->input.books->done < menu->changed) {
        menu_tell(menu, menu_say(menu, "menu.books_refuse"), true);
        return false;
    }
    const GameType *running = games_find(menu->input.books->ledger.game, NULL);
    menu->change = (PendingChange){
        *settings, .games_left = guard_games(menu_settings(menu), settings, running)};
    if (!menu->change.games_left) {
        store(menu);
    }
    return true;
}

static void store_confirmed(Menu *menu, int unused)
{
    (void)unused;
    store(menu);
    if (menu->changed && menu->change.worst.is_loss) {
        menu_request(menu,
                     &(LedgerCommand){COMMAND_LOG_FAULT, .note = guard_note(&menu->change.worst)});
    }
}

static Phrase question_of(const Menu *menu)
{
    const PayoutVerdict *verdict = &menu->change.worst;
    const Translations *words = menu->words;
    if (!verdict->is_loss) {
        return words_fill(words, "change.unchecked", "%s", menu->change.unchecked.text);
    }
    const char *game = words_or(words, verdict->type->name, "value.%s", verdict->type->name);
    if (verdict->is_free) {
        return words_fill(words, "change.free", "%s\t%.1f", game, verdict->tickets);
    }
    return words_fill(words, verdict->is_assumed ? "change.loss_assumed" : "change.loss",
                      "%s\t%.0f\t%.1f\t%s", game, verdict->percent, verdict->tickets,
                      setting_show_cost(CHEAPEST_TICKET).text);
}

static void conclude(Menu *menu)
{
    const PendingChange *change = &menu->change;
    menu->message_ticks = 0;
    if (!change->worst.is_loss && !change->unchecked.text[0]) {
        store(menu);
    } else if (change->is_unattended) {
        log_warning("a setting was not stored, since the menu closed before it was confirmed: %s",
                    change->worst.is_loss ? guard_note(&change->worst).detail
                                          : change->unchecked.text);
    } else {
        menu_ask(menu, menu_say(menu, change->worst.is_loss ? "change.title" : "change.unknown"),
                 question_of(menu).text, store_confirmed, 0);
    }
}

/* False while it has to wait for the bots. */
static bool judge_next(Menu *menu)
{
    PendingChange *change = &menu->change;
    const GameType *type = games_at((size_t)ffs((int)change->games_left) - 1);
    const SurveyOrder order = {game_plan_for(type, 0, &change->settings), change->survey};
    const Forecast forecast = forecaster_ask(menu->forecaster, order);
    if (forecast.problem) {
        change->unchecked = *forecast.problem;
    } else if (forecast.survey) {
        const PayoutVerdict verdict = guard_judge(&change->settings, type, forecast.survey);
        if (verdict.is_close) {
            change->survey++;
            return true;
        }
        change->worst = guard_worse(change->worst, verdict);
    } else {
        return false;
    }
    change->games_left &= ~(1U << games_index(type));
    change->survey = SURVEY_PEEK;
    return true;
}

void change_tick(Menu *menu)
{
    PendingChange *change = &menu->change;
    if (!change->games_left) {
        return;
    }
    /* Whoever opens the menu next must not be asked another's question. */
    change->is_unattended |= menu->depth == 0;
    while (change->games_left && judge_next(menu)) {
    }
    if (change->games_left) {
        menu_tell(menu, menu_say(menu, "change.checking"), false);
    } else {
        conclude(menu);
    }
}
