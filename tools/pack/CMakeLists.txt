reef_program(reefcade-pack SOURCES main.c USES games pack_commands)
