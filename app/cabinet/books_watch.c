#include "app/cabinet/books_watch.h"

/* A disk that takes longer over one commit has as good as failed. */
static const Micros BOOKS_PATIENCE = SECONDS(5);
/* Opening reads and copies years of books. */
static const Micros OPENING_PATIENCE = SECONDS(60);

void books_watch(BooksWatch *watch, Books *books, const BooksView *view, CommandNumber last,
                 Alarms *alarms, Micros now)
{
    /* Books that have nothing to do count as moving. */
    if (view->open != watch->were_open || view->done != watch->had_done ||
        (view->open && view->done >= last)) {
        *watch = (BooksWatch){view->open, view->done, now};
    }
    const bool hangs = now - watch->moved_at > (view->open ? BOOKS_PATIENCE : OPENING_PATIENCE);
    const bool unreadable = view->failing && view->unreadable;
    alarms_set(alarms, FAULT_BOOKS, NO_SEAT, !unreadable && (view->failing || hangs),
               view->failing ? view->problem.text : "the disk does not answer");
    alarms_set(alarms, FAULT_BOOKS_UNREADABLE, NO_SEAT, unreadable, view->problem.text);
    alarms_set(alarms, FAULT_PRICE_LOST, NO_SEAT, view->ledger.price == PRICE_LOST,
               "this cabinet has been used, and nobody has chosen its present price");
    alarms_set(alarms, FAULT_CLOCK, NO_SEAT, view->clock_is_wrong, view->clock_problem);
    for (FaultNote note; books_take_notice(books, &note);) {
        alarms_notify(alarms, &note, true);
    }
}
