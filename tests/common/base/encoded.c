#include "tests/common/base/encoded.h"

#include <iconv.h>

#include "tests/support/test.h"

Buffer test_encode(const char *utf8, const char *encoding)
{
    Buffer out = {0};
    size_t left = strlen(utf8);
    size_t room = 4 * left + 4;
    char *from = (char *)utf8;
    char *to = (char *)buffer_extend(&out, room);
    iconv_t converter = iconv_open(encoding, "UTF-8");
    iconv(converter, &from, &left, &to, &room);
    iconv_close(converter);
    assert_int_equal(left, 0);
    buffer_truncate(&out, out.size - room);
    return out;
}

FilePath test_save_encoded(const char *name, const char *utf8, const char *encoding)
{
    const FilePath path = test_save(name, "");
    Buffer content = test_encode(utf8, encoding);
    Error error;
    assert_done(file_save(path.text, buffer_bytes(&content), &error), error);
    buffer_free(&content);
    return path;
}
