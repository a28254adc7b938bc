/* What --content has to tell the artist: errors until they are mended, and each reload briefly. */
#pragma once

#include "app/cabinet/view.h"
#include "app/games/shared/decor.h"

void notices_draw(const Decor *decor, const CabinetView *view, bool shows_news, DrawList *out);
