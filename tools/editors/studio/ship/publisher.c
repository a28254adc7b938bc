#include "tools/editors/studio/ship/publisher.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/pack_file.h"
#include "tools/editors/shared/folder.h"

#define STATE_FOLDER "reefcade-editors"
#define USUAL_FOLDER_FILE STATE_FOLDER "/keys-folder"

bool path_lies_within(const char *path, const char *folder)
{
    const FilePath top = folder_absolute(folder);
    const FilePath real = folder_absolute(path);
    const size_t size = strlen(top.text);
    return strncmp(real.text, top.text, size) == 0 &&
           (real.text[size] == '\0' || real.text[size] == '/');
}

FilePath publisher_usual_folder(void)
{
    const char *home = getenv("HOME");
    FilePath folder = file_path("%s/" PUBLISHER_FOLDER_NAME, home ? home : ".");
    Buffer text = {0};
    if (file_read(file_state(USUAL_FOLDER_FILE).text, PATH_MAX, &text, NULL) && text.size > 0) {
        folder = file_path("%s", buffer_text(&text));
    }
    buffer_free(&text);
    return folder;
}

/* If this fails, the artist only has to choose it again. */
static void remember(const char *folder)
{
    FilePath real;
    if (realpath(folder, real.text) && strcmp(real.text, publisher_usual_folder().text) != 0 &&
        file_make_folders(file_state(STATE_FOLDER).text, NULL)) {
        file_save(file_state(USUAL_FOLDER_FILE).text,
                  (Bytes){(const uint8_t *)real.text, strlen(real.text)}, NULL);
    }
}

static bool has_any_key(const char *folder)
{
    return file_exists(file_path("%s/" KEYS_PUBLIC_FILE, folder).text) ||
           file_exists(file_path("%s/" KEYS_SIGNING_FILE, folder).text) ||
           file_exists(file_path("%s/" KEYS_CONTENT_FILE, folder).text);
}

static bool check_keys(Publisher *publisher)
{
    Keys keys;
    if (!keys_load(&keys, publisher->folder.text, &publisher->problem)) {
        return false;
    }
    const PublicKey own = keys.publisher;
    keys_free(&keys);
    publisher->fingerprint = key_fingerprint(&own);
    PublicKey demo;
    return !keys_load_publisher(file_shipped(DEMO_KEYS).text, &demo, NULL) ||
           !key_equal(&own, &demo) ||
           error_set(&publisher->problem,
                     "These are the demo's keys. Everyone has them, so no cabinet trusts them.");
}

Publisher publisher_look(const char *folder, const char *project)
{
    Publisher publisher = {file_path("%s", folder), .state = PUBLISHER_UNFIT};
    if (path_lies_within(folder, project)) {
        error_write(&publisher.problem,
                    "Keep keys outside the project, or whoever gets it could sign as you.");
    } else if (!has_any_key(folder)) {
        publisher.state = PUBLISHER_NONE;
    } else if (check_keys(&publisher)) {
        publisher.state = PUBLISHER_READY;
        remember(folder);
    }
    return publisher;
}

void publisher_make_keys(Publisher *publisher, const char *project)
{
    if (keys_generate(publisher->folder.text, &publisher->problem)) {
        *publisher = publisher_look(publisher->folder.text, project);
    } else {
        publisher->state = PUBLISHER_UNFIT;
    }
}
