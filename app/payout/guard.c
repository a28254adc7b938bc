#include "app/payout/guard.h"

#include <string.h>

#include "app/payout/pricing.h"

/* A peek and a glance are taken not to be out by these factors. */
enum { PEEK_DOUBT = 10, GLANCE_DOUBT = 2 };

static bool moves_every_game(Setting setting)
{
    const SettingGroup group = setting_info(setting)->group;
    if (setting_rated_game(setting) || setting == SETTING_HOLD_TICKETS_ABOVE) {
        return false;
    }
    return group == GROUP_PRICING || group == GROUP_TICKETS || setting == SETTING_COIN_VALUE ||
           setting == SETTING_SEATS || setting == SETTING_GAME;
}

static bool own_settings_differ(const Settings *a, const Settings *b, const GameType *type)
{
    const Setting first = setting_of_game(type);
    const Setting rate = setting_of_rate(type);
    return a->values[rate] != b->values[rate] ||
           memcmp(&a->values[first], &b->values[first], SETTINGS_OF_A_GAME * sizeof(uint32_t)) != 0;
}

uint32_t guard_games(const Settings *before, const Settings *after, const GameType *running)
{
    if (!settings_pay_tickets(after, after->values[SETTING_FREE_PLAY])) {
        return 0;
    }
    bool common = false;
    for (Setting setting = 0; setting < SETTING_LIMIT; setting = setting_next(setting)) {
        common |= before->values[setting] != after->values[setting] && moves_every_game(setting);
    }
    /* The command line may name another game than the settings do, but a change of the setting is
     * meant to end the running one. */
    if (before->values[SETTING_GAME] != after->values[SETTING_GAME]) {
        running = NULL;
    }
    const GameType *named = games_find(settings_choice(after, SETTING_GAME), NULL);
    uint32_t games = 0;
    for (size_t i = 0; i < games_count(); i++) {
        const GameType *type = games_at(i);
        const bool on_offer = !named || type == named || type == running;
        games |= (uint32_t)((common && on_offer) || own_settings_differ(before, after, type)) << i;
    }
    return games;
}

static bool is_close(const PayoutVerdict *verdict, SurveyKind survey)
{
    /* A peek may clear a change, but is too rough to give the figure for a loss. */
    if (survey == SURVEY_PEEK) {
        return verdict->is_free || verdict->percent * PEEK_DOUBT > 100;
    }
    return survey == SURVEY_GLANCE && verdict->percent * GLANCE_DOUBT > 100 &&
           verdict->percent < 100 * GLANCE_DOUBT;
}

PayoutVerdict guard_judge(const Settings *settings, const GameType *type, const Survey *survey)
{
    Pricing pricing = pricing_new(settings, type);
    PayoutVerdict verdict = {type, .is_free = settings->values[SETTING_FREE_PLAY],
                             .is_assumed = settings->values[SETTING_TICKET_VALUE] == 0};
    if (verdict.is_assumed) {
        pricing.settings.values[SETTING_TICKET_VALUE] = CHEAPEST_TICKET;
    }
    for (const Sample *sample = survey->samples; sample < survey->samples + survey->count;
         sample++) {
        const double tickets = verdict.is_free ? pricing_tickets_per_credit(&pricing, sample, 1)
                                               : pricing_tickets_per_coin(&pricing, sample, 1);
        if (tickets > verdict.tickets) {
            verdict.tickets = tickets;
            verdict.percent = pricing_percent(&pricing, sample, 1);
        }
    }
    verdict.is_loss = verdict.is_free ? verdict.tickets > 0 : verdict.percent > 100;
    verdict.is_close = is_close(&verdict, survey->kind);
    return verdict;
}

PayoutVerdict guard_worse(PayoutVerdict a, PayoutVerdict b)
{
    return b.is_loss && (!a.is_loss || b.tickets > a.tickets) ? b : a;
}

FaultNote guard_note(const PayoutVerdict *verdict)
{
    if (verdict->is_free) {
        return fault_note(RECORD_LOSS_CONFIRMED, NO_SEAT,
                          "%s would take nothing, and pay about %.1f tickets for each free game",
                          verdict->type->name, verdict->tickets);
    }
    return fault_note(RECORD_LOSS_CONFIRMED, NO_SEAT,
                      "%s would pay its best players about %.0f%% of what it takes: %.1f tickets "
                      "for a coin%s%s%s",
                      verdict->type->name, verdict->percent, verdict->tickets,
                      verdict->is_assumed ? ", taken at only " : "",
                      verdict->is_assumed ? setting_show_cost(CHEAPEST_TICKET).text : "",
                      verdict->is_assumed ? " each since ticket_value is not set" : "");
}
