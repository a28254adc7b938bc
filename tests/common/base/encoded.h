/* Text as a program that does not use UTF-8 would save it. */
#pragma once

#include "common/base/file.h"

/* `utf8` in an encoding that iconv knows, for buffer_free(). Fails the test if it cannot be. */
Buffer test_encode(const char *utf8, const char *encoding);

/* Saves that as a scratch file. */
FilePath test_save_encoded(const char *name, const char *utf8, const char *encoding);
