/* The ski race's data files. */
#pragma once

#include "app/games/ski/rules.h"

/* It fills a SkiRules. */
extern const DataSchema SKI_SCHEMA;

#define SKI_LEVELS_FILE "data/levels.ini"

#define COURSE_FOLDER "courses/"
#define COURSE_EXTENSION ".course"

/* The file of a course's name, in the game's group. */
#define COURSE_FILE COURSE_FOLDER "%.30s" COURSE_EXTENSION

bool ski_is_course_file(const char *file);

/* Reads the course in that file, and checks that it can be passed in the level. */
bool ski_load_course(const SkiRules *rules, const SkiLevel *level, const Assets *assets,
                     const char *file, Segment *segment, Error *error);
