reef_game_code(
    SOURCES board.c bubbles.c draw_board.c draw_launcher.c draw_messages.c draw_header.c
            draw_attract.c world.c trajectory.c level.c lobby.c match.c presentation.c schema.c
            round.c rows.c solver.c sounds.c)

reef_game_files(data data/*.ini)
reef_game_files(data/levels data/levels/*.json)
reef_game_files(effects effects/*.fx)
