#include "app/assets/reload/revision.h"

#include <stdlib.h>
#include <string.h>

void revision_add_problem(Revision *revision, const char *folder, const Error *problem)
{
    for (size_t i = 0; i < revision->problem_count; i++) {
        if (strcmp(revision->problems[i].text, problem->text) == 0) {
            return;
        }
    }
    if (revision->problem_count < LOOSE_PROBLEM_LIMIT) {
        revision->problems[revision->problem_count++] = problem_of(problem, folder);
    }
}

void revision_free(Revision *revision)
{
    if (revision) {
        for (size_t i = 0; i < revision->group_count; i++) {
            assets_free(revision->groups[i].assets);
        }
        buffer_free(&revision->notes);
        free(revision->groups);
        free(revision);
    }
}
