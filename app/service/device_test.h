/* The page that tests any one device: its line, its buttons and lamps, and its money. */
#pragma once

#include "app/service/page.h"

/* Of menu_device(). */
extern const Page DEVICE_TEST_PAGE;
