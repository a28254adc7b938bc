/* Works the service menu of a whole cabinet through the simulated panel, as an operator does. */
#pragma once

#include "app/service/page.h"
#include "tests/app/cabinet/stand.h"

/* A cabinet on the virtual clock that has booted, and whose USB stick is the scratch folder
 * "stick". `game` is as --game, or NULL to leave it to the settings. */
Stand *operator_arrive(const char *data, const char *game);

/* For a test that plays none: it loads in a third of the time that fishing takes. */
#define LIGHT_GAME "bubbles"

void operator_act(Stand *stand, SimAction action, uint32_t ticks);

/* Presses and releases at seat 1, `times` times. */
void operator_tap(Stand *stand, Button button, unsigned times);
void operator_flip_test_switch(Stand *stand);
void operator_drop_coins(Stand *stand, uint8_t seat, unsigned count);

/* Moves to the row whose label is the text of `key`. Choosing also presses fire. */
void operator_point_at(Stand *stand, const char *key);
void operator_choose(Stand *stand, const char *key);

/* Answers a question with yes. */
void operator_agree(Stand *stand);

/* Turns a PIN's wheels to the digits, and confirms. */
void operator_enter_pin(Stand *stand, const char *digits);

const Ledger *operator_ledger(Stand *stand);
