/* The ski courses of a project and its base, and the levels' lists of them. */
#pragma once

#include "app/games/ski/segment.h"
#include "tools/editors/studio/studio.h"

extern const Item SKI_LEVEL_ITEM;

typedef struct CourseFile {
    char name[ITEM_NAME_SIZE];
    bool is_own; /* the project has its file */
    bool is_in_base;
    Segment segment;
    Error fault; /* why its text gives none; empty if it does */
} CourseFile;

/* Zeroed, it is empty. */
typedef struct Courses {
    CourseFile *items; /* for free(), in the order of their names */
    size_t count;
    size_t capacity;
} Courses;

/* Reads them afresh, as their text now stands. */
void courses_fill(Courses *courses, Studio *studio);

/* NULL if there is none of that name. */
const CourseFile *courses_find(const Courses *courses, const char *name);

/* The names that the level lists. */
NameList courses_of_level(const Courses *courses, Studio *studio, const Item *level);

/* From the project's folder. */
FilePath course_file(const char *name);

/* A name that is near to `wanted`, fits, and is not taken. */
CourseFile course_with_free_name(const Courses *courses, const char *wanted);

/* These leave `courses` as it was. Fill it again afterwards. */
bool course_store(Studio *studio, const CourseFile *course, Error *error);
bool course_set_used(const Courses *courses, Studio *studio, const Item *level, const char *name,
                     bool is_used, Error *error);

/* For a course that only the project has. With no `name` it is deleted. The levels follow. */
bool course_rename(const Courses *courses, Studio *studio, const CourseFile *course,
                   const char *name, Error *error);
