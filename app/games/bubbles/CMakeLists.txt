reef_game_code(
    SOURCES board.c bot.c bubbles.c demo.c draw_attract.c draw_board.c draw_hud.c draw_launcher.c
            draw_menu.c draw_messages.c draw_rivals.c festival.c level.c lights.c match.c presentation.c proof.c
            resume.c rivals.c round.c rows.c schema.c solver.c sounds.c trajectory.c turn.c world.c)

reef_game_files(data data/*.ini)
reef_game_files(data/levels data/levels/*.json)
reef_game_files(effects effects/*.fx)
