#include "tools/editors/studio/import_queue.h"

#include <stdlib.h>

#include "common/base/memory.h"

static bool read_import(Job *job, void *context, Error *error)
{
    Import *import = context;
    return art_read(&import->picture, job, error) && art_read(&import->sound, job, error);
}

void import_queue_add(ImportQueue *queue, const Import *import)
{
    Import **end = &queue->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = memory_new(1, sizeof **end);
    **end = *import;
    if (queue->count++ == 0) {
        queue->job = job_start(read_import, queue->first);
    }
}

bool import_queue_take(ImportQueue *queue, Import **import, Error *error)
{
    const bool ok = job_finish(queue->job, error);
    *import = queue->first;
    queue->first = queue->first->next;
    queue->count--;
    queue->job = queue->first ? job_start(read_import, queue->first) : NULL;
    return ok;
}

void import_free(Import *import)
{
    art_free(&import->picture);
    art_free(&import->sound);
    free(import);
}

void import_queue_close(ImportQueue *queue)
{
    if (queue->job) {
        job_cancel(queue->job);
        job_finish(queue->job, NULL);
    }
    for (Import *import = queue->first, *next = NULL; import; import = next) {
        next = import->next;
        import_free(import);
    }
    *queue = (ImportQueue){0};
}
