#include "tests/app/assets/project_fixture.h"

#include "app/cabinet/data_checks.h"
#include "app/games/games.h"
#include "assets_packer/project/project.h"
#include "common/gfx/image.h"

void watched_make(WatchedProject *project, const char *name)
{
    *project = (WatchedProject){name, .path = test_scratch(name)};
    if (!project_exists(project->path.text)) {
        watched_save(project, "project.ini", "version = 1\n[project]\nbase = demo\n");
    }
    project->loose = loose_new(&(LooseOptions){.folder = project->path.text,
                                               .game = "fishing",
                                               .check = games_find("fishing", NULL)->check,
                                               .path_boost = true,
                                               .project_checks = data_checks()});
}

void watched_close(WatchedProject *project)
{
    loose_free(project->loose);
    revision_free(project->revision);
    for (size_t i = 0; i < project->group_count; i++) {
        assets_free(project->groups[i].assets);
    }
}

FilePath watched_path(const WatchedProject *project, const char *name)
{
    return file_path("%s/%s", project->path.text, name);
}

void watched_save(const WatchedProject *project, const char *name, const char *text)
{
    test_save(file_path("%s/%s", project->name, name).text, text);
}

void watched_save_frame(const WatchedProject *project, const char *name, int32_t width)
{
    Image image = image_new(width, 30);
    memset(image.rgba, 255, (size_t)width * 30 * 4);
    watched_save(project, name, "");
    Error error;
    assert_done(image_save_png(&image, watched_path(project, name).text, &error), error);
    image_free(&image);
}

static size_t find(const WatchedProject *project, const char *group)
{
    size_t index = 0;
    while (index < project->group_count && strcmp(project->groups[index].name.text, group) != 0) {
        index++;
    }
    return index;
}

const Problem *watched_follow(WatchedProject *project, size_t problems)
{
    Revision *revision = loose_look(project->loose);
    revision = revision ? revision : loose_look(project->loose);
    assert_non_null(revision);
    revision_free(project->revision);
    project->revision = revision;
    for (size_t i = 0; i < revision->group_count; i++) {
        const size_t index = find(project, revision->groups[i].name.text);
        assert_true(index < WATCHED_GROUP_LIMIT);
        project->group_count += index == project->group_count;
        assets_free(project->groups[index].assets);
        project->groups[index] = revision->groups[i];
        revision->groups[i].assets = NULL;
    }
    for (size_t i = 0; revision->problem_count != problems && i < revision->problem_count; i++) {
        print_error("%s\n", revision->problems[i].text);
    }
    assert_int_equal(revision->problem_count, problems);
    return revision->problems;
}

const Assets *watched_group(const WatchedProject *project, const char *group)
{
    const size_t index = find(project, group);
    return index < project->group_count ? project->groups[index].assets : NULL;
}

const char *watched_text(const WatchedProject *project, const char *group, const char *name)
{
    const Assets *assets = watched_group(project, group);
    const Bytes *data = assets ? assets_data(assets, name) : NULL;
    return data ? (const char *)data->data : "";
}

void watched_check_problem(const WatchedProject *project, const Problem *problem, const char *name,
                           unsigned line, const char *part)
{
    assert_contains(problem->text, part);
    assert_string_equal(problem->file.text, watched_path(project, name).text);
    assert_int_equal(problem->line, line);
}
