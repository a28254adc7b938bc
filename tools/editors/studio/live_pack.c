#include "tools/editors/studio/live_pack.h"

#include <stdlib.h>
#include <string.h>

#include "app/cabinet/data_checks.h"
#include "app/games/games.h"
#include "app/words/built_in.h"
#include "assets_packer/format/unpack.h"
#include "common/gfx/font_load.h"

static bool open_base(BasePack *base, Project *project, const char *folder)
{
    return project_read(project, folder, NULL, NULL) &&
           base_pack_open(base, project->base.text, project->base_keys.text, NULL);
}

bool live_pack_open(LivePack *pack, const char *folder, Audio *audio, Error *error)
{
    *pack = (LivePack){.audio = audio};
    /* First, since it works on a thread of its own meanwhile. */
    pack->content = content_new(&(ContentOptions){
        .loose = {folder, .game = games_first()->name, .project_checks = data_checks()}});
    if (!open_base(&pack->base, &pack->project, folder)) {
        project_set_base(&pack->project, PROJECT_DEMO_BASE, NULL);
        if (!base_pack_open(&pack->base, pack->project.base.text, pack->project.base_keys.text,
                            error)) {
            return false;
        }
    }
    pack->base_groups = memory_new(pack->base.file.index.group_count + 1, sizeof(Assets *));
    pack->fonts = fonts_load(error);
    pack->words = pack->fonts ? words_load(error) : NULL;
    if (pack->words) {
        theme_init(&pack->theme, pack->fonts, pack->words);
    }
    return pack->words != NULL;
}

void live_pack_close(LivePack *pack)
{
    preview_close(pack->preview);
    theme_free(&pack->theme);
    assets_free(pack->cabinet_group);
    content_free(pack->content);
    for (uint32_t i = 0; pack->base_groups && i < pack->base.file.index.group_count; i++) {
        assets_free(pack->base_groups[i]);
    }
    free(pack->base_groups);
    base_pack_close(&pack->base);
    words_free(pack->words);
    fonts_free(pack->fonts);
    buffer_free(&pack->notes);
}

bool live_pack_has_new_base(const LivePack *pack, const char *folder)
{
    Project project;
    BasePack base = {0};
    const bool is_new = project_read(&project, folder, NULL, NULL) &&
                        strcmp(project.base.text, pack->project.base.text) != 0 &&
                        open_base(&base, &project, folder);
    base_pack_close(&base);
    return is_new;
}

const Assets *live_pack_base_group(LivePack *pack, const char *name)
{
    const PackFile *file = &pack->base.file;
    const PackGroup *group = pack_index_group(&file->index, name, NULL);
    if (!group) {
        return NULL;
    }
    Assets **assets = &pack->base_groups[group - file->index.groups];
    Buffer plain = {0};
    if (!*assets && pack_file_read_group(file, group, pack->base.key, &plain, NULL)) {
        *assets = unpack_all(buffer_bytes(&plain), NULL);
    }
    buffer_free(&plain);
    return *assets;
}

const Assets *live_pack_group(void *context, const char *name)
{
    LivePack *pack = context;
    const Assets *changed = content_group(pack->content, name);
    return changed ? changed : live_pack_base_group(pack, name);
}

bool live_pack_follow(LivePack *pack, Micros now)
{
    if (!content_take(pack->content, pack->audio, now)) {
        return false;
    }
    pack->revision++;
    buffer_print(&pack->notes, "%s", buffer_text(&content_revision(pack->content)->notes));
    const Assets *group = live_pack_group(pack, CABINET_GROUP);
    /* Sharing changes only the count of owners. */
    Assets *share = group ? assets_share((Assets *)group) : NULL;
    theme_follow(&pack->theme, share, NULL);
    assets_free(pack->cabinet_group);
    pack->cabinet_group = share;
    return true;
}

Preview *live_pack_preview(LivePack *pack, Error *error)
{
    if (pack->previewed != pack->revision) {
        pack->previewed = pack->revision;
        if (pack->preview) {
            preview_use_groups(pack->preview, live_pack_group, pack, NULL);
        } else {
            pack->preview =
                preview_open_groups(pack->project.base.text, pack->project.base_keys.text,
                                    live_pack_group, pack, &pack->preview_fault);
        }
    }
    if (!pack->preview) {
        error_write(error, "%s", pack->preview_fault.text);
    }
    return pack->preview;
}

size_t live_pack_problems(const LivePack *pack, const Problem **problems)
{
    const Revision *revision = content_revision(pack->content);
    *problems = revision ? revision->problems : NULL;
    return revision ? revision->problem_count : 0;
}
