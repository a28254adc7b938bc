#include "assets_packer/project/problem.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool problem_begins_with(const char *error, const char *name)
{
    return strncmp(error, name, strlen(name)) == 0 && error[strlen(name)] == ':';
}

const char *problem_after_line(const char *text, unsigned *line)
{
    *line = 0;
    /* A column may follow the line. */
    while (text[0] == ':' && isdigit((unsigned char)text[1])) {
        char *end = NULL;
        const unsigned number = (unsigned)strtoul(text + 1, &end, 10);
        *line = *line > 0 ? *line : number;
        text = end;
    }
    return text + strspn(text, ": ");
}

/* A name may hold a colon itself, and a clash names two files, so the disk is asked where the first
 * one ends. A file that is gone ends at the first colon. */
static size_t size_of_path(const char *text, size_t from)
{
    for (const char *end = text + from; *end; end++) {
        if ((*end == ':' || strncmp(end, " and ", strlen(" and ")) == 0) &&
            file_exists(file_path("%.*s", (int)(end - text), text).text)) {
            return (size_t)(end - text);
        }
    }
    return from + strcspn(text + from, ":");
}

Problem problem_of(const Error *error, const char *folder)
{
    Problem problem = {0};
    const char *text = memcpy(problem.text, error->text, strlen(error->text) + 1);
    size_t size = strlen(folder);
    while (size > 1 && folder[size - 1] == '/') {
        size--;
    }
    if (strncmp(text, folder, size) != 0) {
        return problem;
    }
    if (text[size] == '/' && text[size + 1] != ':') {
        size = size_of_path(text, size);
        problem.file = file_path("%.*s", (int)size, text);
    } else {
        size += text[size] == '/';
    }
    if (text[size] == ':') {
        problem.cause_at = (size_t)(problem_after_line(text + size, &problem.line) - text);
    }
    return problem;
}
