reef_game_code(
    SOURCES board.c bot.c bubbles.c demo.c draw_attract.c draw_board.c draw_hud.c draw_launcher.c
            draw_messages.c level.c match.c presentation.c resume.c round.c rows.c schema.c solver.c lights.c sounds.c
            trajectory.c turn.c world.c)

reef_game_files(data data/*.ini)
reef_game_files(data/levels data/levels/*.json)
reef_game_files(effects effects/*.fx)
