/* reefcade-pack: the packer, together with the games that can tell whether their data is right. */
#include "assets_packer/cli/commands.h"
#include "tools/pack/draft_check.h"

int main(int argc, char **argv)
{
    return pack_commands_run(argc, argv, draft_check_all);
}
