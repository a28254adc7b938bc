/* --encoding, for a project. The studio saves UTF-8, and one folder cannot be in two encodings. */
#pragma once

#include "common/base/error.h"

/* Makes UTF-8 of each text file that is not, and keeps the old one beside it as a backup. */
bool recode_project(const char *folder, const char *encoding, Error *error);
