/* Periods: the spans between one emptying of the cash box and the next. A closed one has a row for
 * each seat and game. The open one is what the hours hold beyond all the closed ones. */
#pragma once

#include "app/books/database.h"

/* Within the caller's transaction. Returns how many rows it added, which is at least one. */
int64_t periods_close(Database *database, int64_t period, const char *game, int64_t seconds);

/* Gives `visit` rows of seat, game and each tally: those of a closed period, or with a number
 * beyond them, of the open one. */
void periods_read(Database *database, int64_t period, RowVisitor visit, void *context);

/* 0 for a period that is not closed. */
int64_t periods_closed_at(Database *database, int64_t period);
