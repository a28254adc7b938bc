reef_game_code(
    SOURCES bot.c bullets.c burn_in.c rules.c schema.c schema_sea.c draw.c draw_attract.c draw_debug.c
            draw_fish.c draw_panels.c draw_prizes.c draw_signs.c draw_weapons.c
            fishing.c formation.c grid.c player.c scoring.c presentation.c turret.c hitbox.c
            world.c scenery.c school.c sea.c fish.c spawner.c scene_cycle.c sounds.c
    USES paths)

reef_game_files(data data/*.ini)
reef_game_files(paths ${PROJECT_SOURCE_DIR}/paths/library/*.path)
reef_game_files(effects ${PROJECT_SOURCE_DIR}/particles/effects/*.fx)
