#include "app/cabinet/reload.h"

#include "common/base/log.h"

void reload_open(Cabinet *cabinet)
{
    const Options *options = cabinet->options;
    /* A recording has no place for a change of the rules. */
    const bool once = options->record || options->replay;
    if (options->content) {
        cabinet->content = content_new(&(ContentOptions){
            {options->content, options->data_dir.text, options->pack, options->keys,
             cabinet->session.type->name, cabinet->session.type->check,
             .path_boost = !once && !options->headless},
            once,
            options_use_virtual_clock(options)});
    }
}

bool reload_is_ready(const Cabinet *cabinet)
{
    return !cabinet->content || content_revision(cabinet->content);
}

const Assets *reload_game_assets(const Cabinet *cabinet)
{
    const Assets *loose = content_group(cabinet->content, cabinet->session.type->name);
    return loose ? loose : cabinet->game_group.assets;
}

Digest reload_digest(const Cabinet *cabinet)
{
    const Revision *revision = content_revision(cabinet->content);
    Digest digest = cabinet->game_group.content;
    for (size_t i = 0; revision && i < sizeof revision->digest; i++) {
        digest.bytes[i] ^= (uint8_t)(revision->digest >> 8 * i);
    }
    return digest;
}

static void log_revision(const Revision *revision, size_t problems_before)
{
    for (size_t i = 0; i < revision->problem_count; i++) {
        log_error("%s", revision->problems[i].text);
    }
    if (revision->news.text[0]) {
        log_info("%s", revision->news.text);
    }
    if (problems_before > 0 && revision->problem_count == 0) {
        log_info("every loose file is good again");
    }
}

bool reload_update(Cabinet *cabinet, Micros now, Error *error)
{
    Session *session = &cabinet->session;
    const Revision *before = content_revision(cabinet->content);
    const size_t problems_before = before ? before->problem_count : 0;
    const Assets *assets = reload_game_assets(cabinet);
    if (!cabinet->content || !content_take(cabinet->content, cabinet->audio, now)) {
        return true;
    }
    log_revision(content_revision(cabinet->content), problems_before);
    cabinet->reloaded_at = cabinet->ticks;
    if (!session->game) {
        return true;
    }
    if (reload_game_assets(cabinet) != assets) {
        if (!session_renew(session, reload_game_assets(cabinet), error)) {
            return error_wrap(error, "%s", cabinet->options->content);
        }
        slots_change_game(&cabinet->slots, session->game);
        cabinet->stocked = false;
    }
    slots_update(&cabinet->slots, now);
    return true;
}
