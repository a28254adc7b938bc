/* An effect's texture: a picture that is beside it, or gzipped within it as Base64. */
#include <dirent.h>
#include <sodium.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "common/base/file.h"
#include "common/base/text.h"
#include "common/formats/picture.h"
#include "particles/import/designer_file.h"

enum { PICTURE_LIMIT = 64 << 20, PIECE = 1 << 16, EITHER_HEADER = MAX_WBITS + 32 };

static bool decode(const char *name, Bytes content, Image *out, Error *error)
{
    Picture picture;
    const Image *image =
        picture_open(&picture, name, content, error) ? picture_frame(&picture, 0, error) : NULL;
    if (image) {
        *out = image_new(image->width, image->height);
        memcpy(out->rgba, image->rgba, (size_t)image->width * (size_t)image->height * 4);
    }
    picture_close(&picture);
    return image != NULL;
}

static bool unzip(Bytes zipped, Buffer *out)
{
    z_stream stream = {.next_in = zipped.data, .avail_in = (uInt)zipped.size};
    int result = inflateInit2(&stream, EITHER_HEADER);
    while (result == Z_OK && out->size < PICTURE_LIMIT) {
        stream.next_out = buffer_extend(out, PIECE);
        stream.avail_out = PIECE;
        result = inflate(&stream, Z_NO_FLUSH);
        buffer_truncate(out, out->size - stream.avail_out);
    }
    inflateEnd(&stream);
    return result == Z_STREAM_END;
}

static bool read_embedded(const DesignerFile *file, const char *base64, Image *out, Error *error)
{
    const FilePath name = file_path("%s: its texture", file->path);
    Buffer zipped = {0};
    Buffer plain = {0};
    size_t size = 0;
    const bool ok = ((sodium_base642bin(buffer_extend(&zipped, strlen(base64)), strlen(base64),
                                        base64, strlen(base64), " \t\r\n=", &size, NULL,
                                        sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
                      unzip((Bytes){zipped.data, size}, &plain)) ||
                     error_set(error, "%s is damaged, or over the limit of %d MiB", name.text,
                               PICTURE_LIMIT >> 20)) &&
                    decode(name.text, buffer_bytes(&plain), out, error);
    buffer_free(&zipped);
    buffer_free(&plain);
    return ok;
}

/* Only in the effect's own folder, and by the rule for names. Empty if it is not there. */
static FilePath find_beside(const DesignerFile *file)
{
    const char *name = designer_file_text(file, "texturefilename");
    for (const char *at = name; *at; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    const char *slash = strrchr(file->path, '/');
    const FilePath folder =
        file_path("%.*s", slash ? (int)(slash + 1 - file->path) : 0, file->path);
    FilePath found = {""};
    DIR *entries = opendir(folder.text[0] ? folder.text : ".");
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        if (text_is(entry->d_name, name) && (!found.text[0] || strcmp(entry->d_name, name) == 0)) {
            found = file_path("%s%s", folder.text, entry->d_name);
        }
    }
    if (entries) {
        closedir(entries);
    }
    return found;
}

bool designer_file_texture(const DesignerFile *file, Image *out, Error *error)
{
    const char *embedded = designer_file_text(file, "textureimagedata");
    /* The name may be of another effect's picture, since every editor calls it texture.png. */
    if (embedded[0]) {
        return read_embedded(file, embedded, out, error);
    }
    const FilePath path = find_beside(file);
    Buffer content = {0};
    const bool ok = !path.text[0] ||
                    (file_read(path.text, PICTURE_LIMIT, &content, error) &&
                     decode(path.text, buffer_bytes(&content), out, error)) ||
                    error_wrap(error, "%s", file->path);
    buffer_free(&content);
    return ok;
}
