#include "app/assets/reload/content.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"

/* The folder is polled, since a shared or a virtual machine's disk tells of no changes. */
#define LOOK_EVERY MILLISECONDS(100)
#define VIRTUAL_LOOK_EVERY SECONDS(1)

struct Content {
    ContentOptions options;
    Queue *revisions;
    Worker *worker;

    /* These three belong to the worker. */
    Loose *loose;
    Revision *unsent;
    bool has_looked;

    Micros look_at;
    Revision *revision;
    LooseGroup *groups;
    size_t group_count;
    size_t group_capacity;
    Assets **retired; /* the audio is letting go of the first, if `releasing` */
    size_t retired_count;
    size_t retired_capacity;
    bool releasing;
    AudioTicket ticket;
};

static void look(Content *content)
{
    if (!content->unsent && !(content->options.once && content->has_looked)) {
        content->unsent = loose_look(content->loose);
        content->has_looked = true;
    }
    /* With the queue full the revision waits here, and no further look is taken. */
    if (content->unsent && queue_push(content->revisions, &content->unsent)) {
        content->unsent = NULL;
    }
}

static void take_turn(void *content)
{
    look(content);
    clock_sleep_until(clock_now() + LOOK_EVERY);
}

Content *content_new(const ContentOptions *options)
{
    Content *content = memory_new(1, sizeof *content);
    content->options = *options;
    content->revisions = queue_new(2, sizeof(void *));
    content->loose = loose_new(&options->loose);
    content->worker = options->virtual_clock ? NULL : worker_start("content", take_turn, content);
    return content;
}

void content_free(Content *content)
{
    if (!content) {
        return;
    }
    worker_stop(content->worker);
    for (Revision *revision; queue_pop(content->revisions, &revision);) {
        revision_free(revision);
    }
    for (size_t i = 0; i < content->group_count; i++) {
        assets_free(content->groups[i].assets);
    }
    for (size_t i = 0; i < content->retired_count; i++) {
        assets_free(content->retired[i]);
    }
    revision_free(content->unsent);
    revision_free(content->revision);
    loose_free(content->loose);
    queue_free(content->revisions);
    free(content->groups);
    free(content->retired);
    free(content);
}

/* One at a time, so that the mixer has room for the slots' too. */
static void free_retired(Content *content, Audio *audio)
{
    if (content->releasing && audio_has_released(audio, content->ticket)) {
        assets_free(content->retired[0]);
        memmove(content->retired, content->retired + 1, --content->retired_count * sizeof(void *));
        content->releasing = false;
    }
    if (!content->releasing && content->retired_count > 0) {
        content->ticket = audio_release(audio, assets_span(content->retired[0]));
        content->releasing = true;
    }
}

static size_t find(const Content *content, const char *name)
{
    size_t index = 0;
    while (index < content->group_count && !text_is(content->groups[index].name.text, name)) {
        index++;
    }
    return index;
}

static void replace(Content *content, LooseGroup *group)
{
    const size_t index = find(content, group->name.text);
    if (index == content->group_count) {
        content->groups = memory_reserve(content->groups, &content->group_capacity,
                                         ++content->group_count, sizeof *group);
    } else if (content->groups[index].assets) {
        /* The old group is kept until the mixer has let go of its sounds. */
        content->retired = memory_reserve(content->retired, &content->retired_capacity,
                                          content->retired_count + 1, sizeof(void *));
        content->retired[content->retired_count++] = content->groups[index].assets;
    }
    content->groups[index] = *group;
    group->assets = NULL;
}

bool content_take(Content *content, Audio *audio, Micros now)
{
    free_retired(content, audio);
    if (!content->worker && now >= content->look_at) {
        content->look_at = now + VIRTUAL_LOOK_EVERY;
        look(content);
    }
    Revision *revision = NULL;
    if (!queue_pop(content->revisions, &revision)) {
        return false;
    }
    for (size_t i = 0; i < revision->group_count; i++) {
        replace(content, &revision->groups[i]);
    }
    revision_free(content->revision);
    content->revision = revision;
    return true;
}

const Revision *content_revision(const Content *content)
{
    return content ? content->revision : NULL;
}

const Assets *content_group(const Content *content, const char *name)
{
    const size_t index = content ? find(content, name) : 0;
    return content && index < content->group_count ? content->groups[index].assets : NULL;
}
