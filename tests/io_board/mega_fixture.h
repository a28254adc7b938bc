/* The real firmware behind Arduino's bootloader, in simulation, against the real host. The
 * fixture's `board` is a Mega. */
#pragma once

#include "tests/io_board/host_fixture.h"
#include "tests/io_board/mega.h"

/* A blank board that has just been switched on. Leave it in the test's state for mega_tear_down().
 */
HostFixture *mega_fixture_new(uint8_t straps);

/* With the chains, and every seat accepting and paying. */
int mega_set_up(void **state);
int mega_tear_down(void **state);

#define mega_test(test) cmocka_unit_test_setup_teardown(test, mega_set_up, mega_tear_down)

/* The defaults, with the second lines in use. */
IoSettings settings_with_line_2(void);

/* At every seat. */
void drop_coins(Mega *mega, unsigned rounds);
void swipe_cards(Mega *mega, unsigned rounds);
void owe_tickets(HostFixture *pc, uint32_t count);

/* The counts, the targets and the meters all agree with what physically happened. */
void assert_balanced(HostFixture *pc);
