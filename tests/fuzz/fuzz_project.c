/* A project's own files: project.ini, remove.txt, and data that is laid over the base's. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/project/layers_data.h"
#include "assets_packer/project/layers_trace.h"
#include "assets_packer/project/problem.h"
#include "assets_packer/project/project.h"
#include "common/base/ini_outline.h"
#include "tests/fuzz/publisher.h"
#include "tests/fuzz/target.h"

enum { SETTINGS, REMOVALS, INI, JSON, CHOICES, TRACED_LINES = 12 };

#define FOLDER "sea"

static const char NAME[] = FOLDER "/input";
static const char BASE_INI[] =
    "version = 1\n[tuning]\nrate = 2\n[cannon]\ncost = 1\n[cannon]\n"
    "cost = 5\n[species eel]\npace = 1\n[species ray]\npace = 2\n";
static const char BASE_JSON[] = "{\"title\": \"One\", \"rows\": [\"R R\", \" B \"], \"world\": 1}";

static BasePack base;

static void open_base(void)
{
    Builder builder = {0};
    Error error;
    require(builder_add_data(&builder, "data/one.json", fuzz_text(BASE_JSON), NULL) &&
            builder_add_data(&builder, "data/rules.ini", fuzz_text(BASE_INI), NULL));
    Buffer plain = publisher_finish(&builder);
    Buffer pack = publisher_seal(buffer_bytes(&plain));
    const Keys *keys = publisher_keys();
    require_done(key_save_public(fuzz_scratch(KEYS_PUBLIC_FILE).text, KEY_PUBLISHER_PUBLIC,
                                 &keys->publisher, &error) &&
                     key_save_secret(fuzz_scratch(KEYS_CONTENT_FILE).text, KEY_CONTENT,
                                     keys->content, &error) &&
                     base_pack_open(&base, fuzz_save("base.pack", buffer_bytes(&pack)).text,
                                    fuzz_scratch(".").text, &error),
                 error);
    buffer_free(&plain);
    buffer_free(&pack);
}

static void prepare(Seeds *seeds)
{
    open_base();
    seeds_add_files(seeds, SETTINGS, "examples/*/project.ini");
    seeds_add(seeds, SETTINGS, fuzz_text("[project]\nbase = ..\\a.pack\nbase_keys = /keys\n"));
    seeds_add(seeds, REMOVALS, fuzz_text("# Gone\ngroup/data/rules.ini\n\".\\Group\\\" # all\n"));
    seeds_add(seeds, INI,
              fuzz_text("[cannon 2]\ncost =\n[species koi]\nbefore = eel\npace = 3\n"
                        "[species ray]\nremove = yes\n[wave one]\nat = 1\n"));
    seeds_add(seeds, JSON, fuzz_text("{\n\"World\": 2,\n\"goal\": {\"clear\": \"}\"}\n}\n"));
}

static bool take_removals(Bytes input, Error *error)
{
    Removals removals = {0};
    const bool ok =
        removals_read(&removals, NAME, input, error) && removals_match(&removals, &base, error);
    if (ok) {
        const GroupLayers layers = {"group", base_pack_group(&base, "group", NULL),
                                    .removals = &removals};
        size_t count = 0;
        free(layers_merge(&layers, &count));
        /* A line that is accepted takes something away. */
        require((count < layers.base->catalogue.entry_count) == (removals.count > 0));
    }
    removals_free(&removals);
    return ok;
}

/* What comes out can be read again, and any line of it leads back to the project's file. */
static void check_layered(const GroupLayers *layers, unsigned kind, const Buffer *text)
{
    IniOutline outline = {0};
    json_t *root = kind == JSON ? json_loads(buffer_text(text), 0, NULL) : NULL;
    Error error;
    require(kind == INI || root);
    if (kind == INI && !ini_outline_read(&outline, NAME, buffer_bytes(text), &error)) {
        /* The spaces round '=' may carry a line over the limit. */
        require_done(strstr(error.text, "is longer than"), error);
    }
    json_decref(root);
    ini_outline_free(&outline);
    for (unsigned line = 0; line < TRACED_LINES; line++) {
        error_write(&error, "%s:%u: it is wrong", layers->own->name, line);
        layers_trace(layers, FOLDER, &error);
        require_done(strcmp(problem_of(&error, FOLDER).file.text, NAME) == 0, error);
    }
}

static bool take_layered(Bytes input, unsigned kind, Error *error)
{
    const OwnAsset own = {kind == INI ? "data/rules.ini" : "data/one.json", ASSET_DATA, NAME,
                          input};
    const GroupLayers layers = {"group", base_pack_group(&base, "group", NULL), &(Removals){0},
                                &own, 1};
    size_t count = 0;
    MergedAsset *merged = layers_merge(&layers, &count);
    Buffer text = {0};
    const bool ok = layers_data(&layers, &merged[kind == INI], &text, error);
    if (ok) {
        check_layered(&layers, kind, &text);
    }
    buffer_free(&text);
    free(merged);
    return ok;
}

static bool take(Bytes input)
{
    const unsigned kind = fuzz_choose(&input, CHOICES);
    Project project;
    Error error;
    if (kind == SETTINGS) {
        return project_parse(&project, NAME, input, &error) || fuzz_refused(NAME, &error);
    }
    return (kind == REMOVALS ? take_removals(input, &error) : take_layered(input, kind, &error)) ||
           fuzz_refused(NAME, &error);
}

const FuzzTarget FUZZ_PROJECT = {"project", prepare, take};
