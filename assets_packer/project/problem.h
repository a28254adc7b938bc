/* A mistake in an artist's folder, with its place apart from its text, for a list to click on. */
#pragma once

#include "common/base/file.h"

typedef struct Problem {
    char text[sizeof(Error)]; /* the whole message, which begins with the place */
    size_t cause_at;          /* where in the text the place ends and the cause begins */
    FilePath file;            /* begins with the folder; empty if no file of it is to blame */
    unsigned line;            /* from 1; 0 if it is the whole file's */
} Problem;

/* From any error about the files of `folder`, such as the packer's. */
Problem problem_of(const Error *error, const char *folder);

/* Whether the error starts with that name, as the place of its cause. */
bool problem_begins_with(const char *error, const char *name);

/* For what follows a file's name: the cause after ":12: " or ": ", and that line or 0. */
const char *problem_after_line(const char *text, unsigned *line);
