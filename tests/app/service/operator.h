/* Works the service menu of a whole cabinet through the simulated panel, as an operator does. */
#pragma once

#include "app/service/page.h"
#include "tests/app/cabinet/fixture.h"

/* A cabinet on the virtual clock that has booted, and whose USB stick is the scratch folder
 * "stick". `game` is as --game, or NULL to leave it to the settings. */
CabinetFixture *operator_arrive(const char *data, const char *game);

/* For a test that plays none: it loads in a third of the time that fishing takes. */
#define LIGHT_GAME "bubbles"

void operator_act(CabinetFixture *fixture, SimAction action, uint32_t ticks);

/* Presses and releases at seat 1, `times` times. */
void operator_tap(CabinetFixture *fixture, Button button, unsigned times);
void operator_flip_test_switch(CabinetFixture *fixture);
void operator_drop_coins(CabinetFixture *fixture, uint8_t seat, unsigned count);

/* Moves to the row whose label is the text of `key`. Choosing also presses fire. */
void operator_point_at(CabinetFixture *fixture, const char *key);
void operator_choose(CabinetFixture *fixture, const char *key);

/* Answers a question with yes. */
void operator_agree(CabinetFixture *fixture);

/* Turns a PIN's wheels to the digits, and confirms. */
void operator_enter_pin(CabinetFixture *fixture, const char *digits);

const Ledger *operator_ledger(CabinetFixture *fixture);

/* Draws the page in each language, and saves the pictures unless `folder` is NULL. */
void operator_photograph(CabinetFixture *fixture, const char *folder, const char *name);
