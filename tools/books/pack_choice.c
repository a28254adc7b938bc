#include "tools/books/pack_choice.h"

#include "assets_packer/format/pack_file.h"
#include "common/base/cli.h"

void pack_choice_check(PackChoice choice)
{
    if (!choice.pack != !choice.keys) {
        cli_usage_error("--pack and --keys go together");
    }
}

Assets *pack_choice_load(PackChoice choice, const GameType *type, Error *error)
{
    if (choice.pack) {
        return pack_load_group(choice.pack, choice.keys, type->name, error);
    }
    return pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text, type->name,
                           error);
}
