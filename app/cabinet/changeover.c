#include "app/cabinet/changeover.h"

#include <string.h>

#include "app/cabinet/cabinet.h"
#include "common/base/log.h"

static const Micros RETRY_AFTER = SECONDS(60);

static Plan running_plan(const Session *session)
{
    return (Plan){session->type, session->head.seat_count, session->head.difficulty};
}

static Plan wanted_plan(const Cabinet *cabinet)
{
    const Session *session = &cabinet->session;
    if (plan_is_fixed(cabinet->options) || !cabinet_is_at_rest(cabinet)) {
        return running_plan(session);
    }
    const GameType *named = plan_named_game(cabinet->options, &cabinet->settings);
    const GameType *type = named ? named : chooser_wish(&cabinet->chooser, session->type);
    if (!chooser_lists(&cabinet->chooser, type)) {
        type = session->type;
    }
    return chooser_lists(&cabinet->chooser, type)
               ? plan_for(type, cabinet->options, &cabinet->settings)
               : running_plan(session);
}

/* Ends what is in the changeover's hands: a newcomer that is not wanted, or the game it replaced.
 */
static void dismiss(Changeover *change, Audio *audio)
{
    if (change->game) {
        change->plan.type->destroy(change->game);
    }
    change->old_slots = change->slots;
    slots_change_game(&change->old_slots, NULL);
    change->old_group = change->group.assets;
    if (change->old_group) {
        change->ticket = audio_release(audio, assets_span(change->old_group));
    }
    change->plan = (Plan){0};
    change->group = (LoadedGroup){0};
    change->game = NULL;
    change->slots = (Slots){0};
}

/* True once all has gone back to the loader. */
static bool see_off(Cabinet *cabinet, Micros now)
{
    Changeover *change = &cabinet->changeover;
    if (change->old_group && audio_has_released(cabinet->audio, change->ticket)) {
        loader_discard(cabinet->rig.loader, change->old_group);
        change->old_group = NULL;
    }
    if (!slots_are_empty(&change->old_slots)) {
        slots_update(&change->old_slots, now);
    }
    return !change->old_group && slots_are_empty(&change->old_slots);
}

static void give_up(Cabinet *cabinet, const Error *cause, Micros now)
{
    Changeover *change = &cabinet->changeover;
    if (change->lamented != change->plan.type) {
        change->lamented = change->plan.type;
        const FaultNote note = fault_note(FAULT_GROUP, NO_SEAT, "%s", cause->text);
        alarms_notify(&cabinet->alarms, &note, false);
    }
    chooser_leave_out(&cabinet->chooser, change->plan.type);
    change->retry_at = now + RETRY_AFTER;
    dismiss(change, cabinet->audio);
}

static void make_game(Cabinet *cabinet, const Assets *assets, Micros now)
{
    Changeover *change = &cabinet->changeover;
    const Plan *plan = &change->plan;
    const GameSetup setup = {.assets = assets,
                             .fonts = cabinet->fonts,
                             .seed = cabinet->session.head.seed + cabinet->session.ticks,
                             .seat_count = plan->seat_count,
                             .memory = cabinet_recall(cabinet, plan->type),
                             .difficulty = plan->difficulty,
                             .words = cabinet->words};
    Error cause;
    change->game = plan->type->create(&setup, &cause);
    if (!change->game) {
        give_up(cabinet, &cause, now);
        return;
    }
    change->slots = slots_new(cabinet->rig.loader, cabinet->audio, plan->type, change->game);
}

static void begin(Cabinet *cabinet, Plan plan, Micros now)
{
    if (plan.type == cabinet->session.type) {
        cabinet->changeover.plan = plan;
        make_game(cabinet, cabinet->game_group.assets, now);
    } else if (loader_request_extra(cabinet->rig.loader, plan.type->name)) {
        cabinet->changeover.plan = plan;
    }
}

bool changeover_take(Cabinet *cabinet, const LoadedGroup *answer, Micros now)
{
    Changeover *change = &cabinet->changeover;
    if (change->game && slots_await(&change->slots, answer->name.text)) {
        slots_take(&change->slots, answer, now);
        return true;
    }
    if (change->game || !change->plan.type ||
        strcmp(change->plan.type->name, answer->name.text) != 0) {
        return false;
    }
    change->group = *answer;
    if (answer->assets) {
        make_game(cabinet, answer->assets, now);
    } else {
        give_up(cabinet, &answer->error, now);
    }
    return true;
}

static void change_places(Cabinet *cabinet)
{
    Changeover *change = &cabinet->changeover;
    Session *session = &cabinet->session;
    const Changeover coming = *change;
    const GameChoice choice = till_choice_of(coming.plan.type, coming.plan.seat_count);
    if (!till_change_game(&cabinet->till, choice,
                          coming.plan.type->shots_per_credit(coming.game))) {
        return;
    }
    change->plan = running_plan(session);
    change->game = session->game;
    change->slots = cabinet->slots;
    if (coming.group.assets) {
        change->group = cabinet->game_group;
        cabinet->game_group = coming.group;
    }
    dismiss(change, cabinet->audio);

    session->type = coming.plan.type;
    session->game = coming.game;
    session->head.seat_count = coming.plan.seat_count;
    session->head.difficulty = coming.plan.difficulty;
    cabinet->slots = coming.slots;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        cabinet->bots[seat].mind = (BotState){.random = cabinet->bots[seat].mind.random};
    }
    if (!cabinet->chooser.offered) {
        log_info("now running %s for %u", session->type->name, session->head.seat_count);
    }
    chooser_follow(&cabinet->chooser, session->type);
}

void changeover_update(Cabinet *cabinet, Micros now)
{
    Changeover *change = &cabinet->changeover;
    if (now >= change->retry_at) {
        cabinet->chooser.lacking = 0;
    }
    const Plan wanted = wanted_plan(cabinet);
    if (change->plan.type && !plans_are_equal(change->plan, wanted)) {
        dismiss(change, cabinet->audio);
    }
    if (see_off(cabinet, now) && !change->plan.type &&
        !plans_are_equal(wanted, running_plan(&cabinet->session))) {
        begin(cabinet, wanted, now);
    }
    if (!change->game) {
        return;
    }
    slots_update(&change->slots, now);
    if (slots_problem(&change->slots)) {
        give_up(cabinet, slots_problem(&change->slots), now);
    } else if (slots_are_full(&change->slots)) {
        change_places(cabinet);
    }
}

void changeover_close(Changeover *changeover)
{
    if (changeover->game) {
        changeover->plan.type->destroy(changeover->game);
    }
    slots_close(&changeover->slots);
    slots_close(&changeover->old_slots);
    assets_free(changeover->group.assets);
    assets_free(changeover->old_group);
}
