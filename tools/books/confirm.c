#include "tools/books/confirm.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/payout/guard.h"
#include "common/base/log.h"
#include "common/base/text.h"

void confirm_begin(Confirmation *confirmation, bool at_once)
{
    pack_choice_check(confirmation->pack);
    /* A game that fails here is tried again, and told of, only if it has to be played. */
    for (size_t i = 0; at_once && i < games_count(); i++) {
        confirmation->groups[i] = pack_choice_load(confirmation->pack, games_at(i), &(Error){""});
    }
}

void confirm_end(Confirmation *confirmation)
{
    for (size_t i = 0; i < games_count(); i++) {
        assets_free(confirmation->groups[i]);
    }
}

static bool judge_game(Confirmation *confirmation, const Settings *settings, const GameType *type,
                       PayoutVerdict *verdict, Error *error)
{
    Assets **assets = &confirmation->groups[games_index(type)];
    if (!*assets) {
        *assets = pack_choice_load(confirmation->pack, type, error);
    }
    SurveyOrder order = {game_plan_for(type, 0, settings), SURVEY_PEEK};
    bool ok = *assets != NULL;
    for (bool close = true; ok && close; order.kind++) {
        Survey survey;
        ok = survey_take(&survey, &order, *assets, (Watcher){0}, error);
        *verdict = guard_judge(settings, type, &survey);
        close = verdict->is_close;
        survey_free(&survey);
    }
    return ok;
}

static bool operator_agrees(const char *trouble)
{
    char answer[16] = "";
    fprintf(stderr, "%s.\nStore these settings all the same? [y/N] ", trouble);
    if (!fgets(answer, sizeof answer, stdin)) {
        return false;
    }
    answer[strcspn(answer, "\r\n")] = '\0';
    const char *word = text_trim(answer);
    return text_is(word, "y") || text_is(word, "yes");
}

static bool confirm(const Confirmation *confirmation, const char *trouble, Error *error)
{
    if (confirmation->yes) {
        log_warning("%s", trouble);
        return true;
    }
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) {
        return operator_agrees(trouble) || error_set(error, "nothing was changed");
    }
    return error_set(error, "%s. Nothing was changed; add --yes to confirm it", trouble);
}

bool confirm_payout(Confirmation *confirmation, const Settings *before, const Settings *after,
                    Error *error)
{
    const uint32_t games = guard_games(before, after, NULL);
    PayoutVerdict worst = {0};
    Error unchecked = {""};
    for (size_t i = 0; i < games_count(); i++) {
        PayoutVerdict verdict = {0};
        if (games >> i & 1 && judge_game(confirmation, after, games_at(i), &verdict, &unchecked)) {
            worst = guard_worse(worst, verdict);
        }
    }
    if (worst.is_loss) {
        confirmation->note = guard_note(&worst);
        confirmation->has_note = true;
        return confirm(confirmation, confirmation->note.detail, error);
    }
    if (unchecked.text[0]) {
        error_prepend(&unchecked, "the payout could not be checked");
        return confirm(confirmation, unchecked.text, error);
    }
    return true;
}
