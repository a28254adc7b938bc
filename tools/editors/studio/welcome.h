/* What the studio shows while it has no project: a new one, a copy of the example, or an old one.
 */
#pragma once

#include "tools/editors/shared/chooser.h"

/* Set `state_home`, and zero the rest. */
typedef struct Welcome {
    const char *state_home;
    char name[UI_TEXT_SIZE]; /* the path of a new project */
    Buffer recent;           /* a line for each of the projects that were opened last */
    bool has_begun;
    bool is_choosing;
    FileChooser chooser;
    Error problem;

    FilePath chosen; /* empty until there is a project */
    bool finished;   /* the window was closed */
} Welcome;

/* A UiPass, for a Welcome. */
void welcome_pass(void *context, Ui *ui);
void welcome_free(Welcome *welcome);

/* Whether the folder is a project. One that is missing or empty is made a new one. */
bool welcome_prepare(const char *folder, Error *error);

/* Puts it first among the recent ones. */
void welcome_remember(const char *state_home, const char *folder);
