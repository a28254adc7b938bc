#include "tools/editors/studio/course_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/games/ski/schema.h"
#include "common/base/ini.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/course_text.h"

#define GROUP "ski"

const Item SKI_LEVEL_ITEM = {GROUP, SKI_LEVELS_FILE, "level", .number = 0};

FilePath course_file(const char *name)
{
    return file_path(GROUP "/" COURSE_FOLDER "%s" COURSE_EXTENSION, name);
}

/* NULL if it has none, or the project leaves it out. */
static const Bytes *base_text(Studio *studio, const char *name)
{
    const FilePath file = course_file(name);
    return removals_touching(&studio->data.removals, file.text)
               ? NULL
               : base_pack_data(&studio->pack.base, GROUP, file.text + strlen(GROUP "/"));
}

const CourseFile *courses_find(const Courses *courses, const char *name)
{
    for (size_t i = 0; i < courses->count; i++) {
        if (text_is(courses->items[i].name, name)) {
            return &courses->items[i];
        }
    }
    return NULL;
}

/* `file` is a path within the game's group, and may be of anything. */
static void add_file(Courses *courses, Studio *studio, const char *file)
{
    if (!ski_is_course_file(file)) {
        return;
    }
    CourseFile course = {0};
    text_copy(course.name, sizeof course.name,
              folder_without_extension(file + strlen(COURSE_FOLDER)).text);
    if (courses_find(courses, course.name)) {
        return;
    }
    const Document *own =
        workspace_document(&studio->workspace, course_file(course.name).text, &course.fault);
    const Bytes *base = base_text(studio, course.name);
    course.is_own = !own || own->text.size > 0;
    course.is_in_base = base != NULL;
    if (own && own->text.size > 0) {
        segment_read(&course.segment, file, buffer_bytes(&own->text), &course.fault);
    } else if (own && base) {
        segment_read(&course.segment, file, *base, &course.fault);
    } else if (own) {
        return;
    }
    courses->items =
        memory_reserve(courses->items, &courses->capacity, courses->count + 1, sizeof course);
    courses->items[courses->count++] = course;
}

static int by_name(const void *left, const void *right)
{
    return strverscmp(((const CourseFile *)left)->name, ((const CourseFile *)right)->name);
}

void courses_fill(Courses *courses, Studio *studio)
{
    Workspace *workspace = &studio->workspace;
    courses->count = 0;
    const Assets *base = live_pack_base_group(&studio->pack, GROUP);
    for (size_t i = 0; base && i < assets_count(base); i++) {
        add_file(courses, studio, assets_at(base, i)->name);
    }
    Listing listing = {0};
    folder_list(&listing, workspace_path(workspace, GROUP "/" COURSE_FOLDER).text,
                (const char *const[]){COURSE_EXTENSION, NULL}, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        add_file(courses, studio, file_path(COURSE_FOLDER "%s", listing.items[i].name).text);
    }
    free(listing.items);
    /* A new one may not be on the disk yet. */
    for (size_t i = 0; i < workspace->documents.count; i++) {
        const char *name = workspace_name(workspace, workspace->documents.items[i]->path.text);
        if (name && strncmp(name, GROUP "/", strlen(GROUP "/")) == 0) {
            add_file(courses, studio, name + strlen(GROUP "/"));
        }
    }
    if (courses->count > 0) {
        qsort(courses->items, courses->count, sizeof *courses->items, by_name);
    }
}

static bool is_course(const void *courses, const char *name)
{
    return courses_find(courses, name) != NULL;
}

NameList courses_of_level(const Courses *courses, Studio *studio, const Item *level)
{
    char value[INI_LINE_LIMIT];
    text_copy(value, sizeof value, item_value(&studio->data, level, "courses"));
    NameList list = {0};
    char *rest = value;
    for (const char *name; (name = text_next_name(&rest, is_course, courses));) {
        name_list_add(&list, name);
    }
    return list;
}

CourseFile course_with_free_name(const Courses *courses, const char *wanted)
{
    char stem[DATA_NAME_SIZE];
    text_copy(stem, sizeof stem, wanted);
    item_make_name_plain(stem);
    CourseFile course = {0};
    text_copy(course.name, sizeof course.name, stem);
    for (unsigned n = 2; courses_find(courses, course.name); n++) {
        snprintf(course.name, sizeof course.name, "%s-%u", stem, n);
    }
    return course;
}

bool course_store(Studio *studio, const CourseFile *course, Error *error)
{
    Document *document =
        workspace_document(&studio->workspace, course_file(course->name).text, error);
    if (!document) {
        return false;
    }
    const Bytes *base = base_text(studio, course->name);
    Buffer old = {0};
    if (document->text.size > 0) {
        buffer_print(&old, "%s", buffer_text(&document->text));
    } else if (!base || !text_to_utf8(&old, course->name, *base, NULL, NULL)) {
        buffer_print(&old, "version 1\nleft\nright\n");
    }
    Buffer text = {0};
    course_text_rewrite(&text, buffer_text(&old), &course->segment);
    workspace_edit(&studio->workspace, document, buffer_bytes(&text));
    buffer_free(&old);
    buffer_free(&text);
    return true;
}

bool course_set_used(const Courses *courses, Studio *studio, const Item *level, const char *name,
                     bool is_used, Error *error)
{
    NameList list = courses_of_level(courses, studio, level);
    for (size_t place; (place = name_list_find(&list, name)) < list.count;) {
        name_list_remove(&list, place);
    }
    if (is_used && list.count >= LEVEL_COURSE_LIMIT) {
        return error_set(error, "a level has at most %d courses", LEVEL_COURSE_LIMIT);
    }
    if (is_used) {
        name_list_add(&list, name);
    }
    return links_write(&studio->data, level, "courses", &list, error);
}

static bool follow_name(const Courses *courses, Studio *studio, const Item *level, const char *old,
                        const char *name, Error *error)
{
    NameList list = courses_of_level(courses, studio, level);
    if (name_list_find(&list, old) == list.count) {
        return true;
    }
    if (!name) {
        return course_set_used(courses, studio, level, old, false, error);
    }
    for (size_t i = 0; i < list.count; i++) {
        if (text_is(list.names[i], old)) {
            text_copy(list.names[i], ITEM_NAME_SIZE, name);
        }
    }
    return links_write(&studio->data, level, "courses", &list, error);
}

bool course_rename(const Courses *courses, Studio *studio, const CourseFile *course,
                   const char *name, Error *error)
{
    Workspace *workspace = &studio->workspace;
    Document *old = workspace_document(workspace, course_file(course->name).text, error);
    bool ok = old && (!name || workspace_put(workspace, course_file(name).text,
                                             buffer_bytes(&old->text), error));
    const IniSection *section = NULL;
    for (size_t i = 0; ok && (section = item_at(&studio->data, &SKI_LEVEL_ITEM, i)); i++) {
        const Item level = item_of_section(&SKI_LEVEL_ITEM, section);
        ok = follow_name(courses, studio, &level, course->name, name, error);
    }
    if (ok) {
        workspace_edit(workspace, old, (Bytes){0});
    }
    return ok;
}
