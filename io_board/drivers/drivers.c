#include "io_board/drivers/drivers.h"

#include "common/base/text.h"

const Driver *drivers_find(const char *kind)
{
    const Driver *const *driver = DRIVERS;
    while (*driver && !text_is((*driver)->kind, kind)) {
        driver++;
    }
    return *driver;
}
