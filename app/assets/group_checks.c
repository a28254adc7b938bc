#include "app/assets/group_checks.h"

#include <string.h>

#define DATA_FOLDER "data/"

bool group_wants_check(const Assets *assets)
{
    for (size_t i = 0; i < assets_count(assets); i++) {
        if (strncmp(assets_at(assets, i)->name, DATA_FOLDER, strlen(DATA_FOLDER)) == 0) {
            return true;
        }
    }
    return false;
}
