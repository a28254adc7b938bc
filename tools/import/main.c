/* The helper that reads an artist's loose files for `reefcade --content`.
 * app/assets/reload/import_message.h has what they say to each other. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "app/assets/reload/import_message.h"
#include "app/assets/reload/loose_files.h"
#include "assets_packer/import/import.h"
#include "assets_packer/project/problem.h"
#include "common/base/cli.h"
#include "common/base/hash.h"
#include "common/base/memory.h"

enum { REQUEST_LIMIT = 256 << 20 };

typedef struct Request {
    SourceTree source;
    uint64_t *stamps; /* in order */
    size_t stamp_count;
} Request;

static int compare_stamps(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool read_request(Request *request, Bytes message)
{
    ByteReader reader = bytes_reader(message);
    SourceTree *source = &request->source;
    const char *encoding = message_get_text(&reader);
    source->encoding = encoding[0] ? encoding : NULL;
    source->count = record_get_count(&reader, sizeof(uint32_t));
    source->files = memory_new(source->count, sizeof *source->files);
    for (SourceFile *file = source->files; file < source->files + source->count; file++) {
        file->path = memory_copy_string(message_get_text(&reader));
        file->group = record_get_name(&reader);
        file->name = record_get_name(&reader);
        struct stat status = {0};
        stat(file->path, &status);
        file->device = status.st_dev;
        file->inode = status.st_ino;
    }
    request->stamp_count = record_get_count(&reader, sizeof(uint64_t));
    request->stamps = memory_new(request->stamp_count, sizeof *request->stamps);
    for (size_t i = 0; i < request->stamp_count; i++) {
        request->stamps[i] = bytes_get_u64(&reader);
    }
    qsort(request->stamps, request->stamp_count, sizeof *request->stamps, compare_stamps);
    return record_ended(&reader);
}

static void add_text(Buffer *answer, AnswerTag tag, const char *text)
{
    buffer_add_u8(answer, (uint8_t)tag);
    message_add_text(answer, text);
}

/* A file that spoils the plan, such as a broken sheet, is left out. */
static bool make_plan(ImportPlan *plan, SourceTree *source, Buffer *answer)
{
    for (Error problem; !plan_make(plan, source, &problem);) {
        plan_free(plan);
        add_text(answer, ANSWER_PROBLEM, problem.text);
        size_t blamed = 0;
        while (blamed < source->count &&
               !problem_begins_with(problem.text, source->files[blamed].path)) {
            blamed++;
        }
        if (blamed == source->count) {
            return false;
        }
        source_drop(source, blamed);
    }
    return true;
}

static uint64_t stamp_of(const PlanItem *items, size_t count)
{
    Hash hash = {1};
    hash_add_bytes(&hash, (Bytes){(const uint8_t *)items->asset.text, strlen(items->asset.text)});
    hash_add_bytes(
        &hash, (Bytes){(const uint8_t *)items->file->group.text, strlen(items->file->group.text)});
    for (size_t i = 0; i < count; i++) {
        hash_add(&hash, loose_file_stamp(items[i].file));
        hash_add(&hash, items[i].image ? loose_file_stamp(items[i].image) : 0);
    }
    return hash.value;
}

static void add_asset(Buffer *answer, const Request *request, Importer *importer,
                      const PlanItem *items, size_t count)
{
    const uint64_t stamp = stamp_of(items, count);
    Error problem;
    Buffer plain = {0};
    bool ok = true;
    if (!bsearch(&stamp, request->stamps, request->stamp_count, sizeof stamp, compare_stamps)) {
        for (size_t i = 0; ok && i < count; i++) {
            ok = importer_add(importer, &items[i], &problem);
        }
        ok = ok && (builder_finish_whole(&importer->builder, &plain, &problem) ||
                    error_wrap(&problem, "%s", items->file->path));
        builder_free(&importer->builder);
        importer->builder = (Builder){0};
    }
    buffer_add_u8(answer, ANSWER_ASSET);
    record_add_name(answer, items->file->group.text);
    record_add_name(answer, items->asset.text);
    buffer_add_u8(answer, (uint8_t)items->kind);
    message_add_text(answer, items->file->path);
    buffer_add_u64(answer, stamp);
    message_add_text(answer, ok ? "" : problem.text);
    message_add_bytes(answer, buffer_bytes(&plain));
    buffer_free(&plain);
}

static void add_assets(Buffer *answer, const Request *request, const ImportPlan *plan)
{
    /* There is no earlier pack to take frames from. */
    Secret no_key = {{0}};
    PreviousPack nothing = {.stamp_key = &no_key};
    Importer importer = {&nothing, .encoding = request->source.encoding};
    /* An asset's items, such as a sprite's frames, stand together in the plan. */
    for (size_t start = 0, end = 1; end <= plan->count; end++) {
        if (end == plan->count || !plan_same_asset(&plan->items[start], &plan->items[end])) {
            add_asset(answer, request, &importer, &plan->items[start], end - start);
            start = end;
        }
    }
    add_text(answer, ANSWER_NOTES, buffer_text(&plan->notes));
    add_text(answer, ANSWER_NOTES, buffer_text(&importer.notes));
    buffer_add_u8(answer, ANSWER_END);
    importer_free(&importer);
    stamps_free(&nothing.made);
}

int main(void)
{
    Buffer message = {0};
    Buffer answer = {0};
    Request request = {0};
    ImportPlan plan = {0};
    Error error;
    bool ok = file_read("/dev/stdin", REQUEST_LIMIT, &message, &error) &&
              (read_request(&request, buffer_bytes(&message)) ||
               error_set(&error, "this program is only for reefcade --content to run"));
    if (ok && make_plan(&plan, &request.source, &answer)) {
        add_assets(&answer, &request, &plan);
    }
    ok = ok &&
         ((fwrite(answer.data, 1, answer.size, stdout) == answer.size && fflush(stdout) == 0) ||
          error_set(&error, "cannot write the answer"));
    plan_free(&plan);
    source_free(&request.source);
    free(request.stamps);
    buffer_free(&answer);
    buffer_free(&message);
    return ok ? EXIT_DONE : cli_fail(&error);
}
