#include "tools/editors/studio/ship/to_stick.h"

#include <errno.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "assets_packer/format/index.h"
#include "assets_packer/format/keys.h"
#include "common/base/output.h"

/* A slow stick takes this in under a second. */
enum { PIECE_SIZE = 2 << 20 };

StickOrder stick_order_new(const char *stick, const char *project, const char *fingerprint,
                           bool with_keys)
{
    StickOrder order = {file_path("%s", stick), .with_keys = with_keys};
    FilePath real;
    const char *name = realpath(project, real.text) ? strrchr(real.text, '/') + 1 : "project";
    snprintf(order.pack_name.text, sizeof(Name), "%.200s.pack", name);
    /* FAT takes none of these. */
    for (char *sign = order.pack_name.text; (sign = strpbrk(sign, "\"*:<>?\\|"));) {
        *sign = '-';
    }
    snprintf(order.key_name.text, sizeof(Name), with_keys ? "keys-%.8s" : "publisher-%.8s.pub",
             fingerprint);
    return order;
}

FilePath stick_find(void)
{
    const char *user = getenv("USER");
    FilePath found = {""};
    glob_t mounts;
    if (user && glob(file_path("{/run,}/media/%s/*", user).text, GLOB_BRACE | GLOB_ONLYDIR, NULL,
                     &mounts) == 0) {
        found = file_path("%s", mounts.gl_pathv[0]);
        globfree(&mounts);
    }
    return found;
}

/* Each piece is flushed, or the progress would show only how fast memory is. */
static bool write_in_pieces(const char *path, Bytes content, Job *job, Error *error)
{
    FILE *file = fopen(path, "wbe");
    bool is_written = file != NULL;
    bool goes_on = true;
    for (size_t at = 0; is_written && goes_on && at < content.size; at += PIECE_SIZE) {
        const size_t size = content.size - at < PIECE_SIZE ? content.size - at : PIECE_SIZE;
        is_written = fwrite(content.data + at, 1, size, file) == size && fflush(file) == 0 &&
                     fdatasync(fileno(file)) == 0;
        goes_on = job_tell(job, "Writing", at + size, content.size, error);
    }
    if (!is_written) {
        error_write(error, "%s: cannot write it: %s", path, strerror(errno));
    }
    if (file) {
        fclose(file);
    }
    return is_written && goes_on;
}

static bool write_pack(const char *path, const TrialPack *pack, Job *job, Error *error)
{
    if (!output_check_apart(path, pack->project.base.text, NULL)) {
        return error_set(error, "%s: is the project's base; choose another folder", path);
    }
    const FilePath part = file_path("%s.part", path);
    Buffer content = {0};
    const bool ok = output_check(path, OUTPUT_PACK, error) &&
                    file_read(pack->path.text, PACK_SIZE_LIMIT, &content, error) &&
                    write_in_pieces(part.text, buffer_bytes(&content), job, error) &&
                    output_make_way(path, OUTPUT_PACK, error) && file_move(part.text, path, error);
    if (ok) {
        output_mark(path, OUTPUT_PACK);
    } else {
        unlink(part.text);
    }
    buffer_free(&content);
    return ok;
}

static bool write_all_keys(const Keys *keys, const char *folder, Error *error)
{
    return file_make_folders(folder, error) &&
           key_save_public(file_path("%s/" KEYS_PUBLIC_FILE, folder).text, KEY_PUBLISHER_PUBLIC,
                           &keys->publisher, error) &&
           key_save_secret(file_path("%s/" KEYS_SIGNING_FILE, folder).text, KEY_PUBLISHER_SIGNING,
                           keys->signing, error) &&
           key_save_secret(file_path("%s/" KEYS_CONTENT_FILE, folder).text, KEY_CONTENT,
                           keys->content, error);
}

bool stick_write(const StickOrder *order, const TrialPack *pack, Job *job, Error *error)
{
    const FilePath pack_path = file_path("%s/%s", order->folder.text, order->pack_name.text);
    const FilePath key_path = file_path("%s/%s", order->folder.text, order->key_name.text);
    Keys keys;
    if (!write_pack(pack_path.text, pack, job, error) ||
        !keys_load(&keys, pack->keys.text, error)) {
        return false;
    }
    const bool ok = order->with_keys ? write_all_keys(&keys, key_path.text, error)
                                     : key_save_public(key_path.text, KEY_PUBLISHER_PUBLIC,
                                                       &keys.publisher, error);
    keys_free(&keys);
    return ok;
}
