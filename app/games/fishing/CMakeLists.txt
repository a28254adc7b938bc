reef_game_code(
    SOURCES attacks.c bonus.c bot.c bullets.c burn_in.c damage.c fight.c index_list.c mark.c mission.c
            powers.c records.c schema_bosses.c schema_goals.c schema_weapons.c target.c weapon.c
            draw.c draw_attract.c draw_debug.c draw_fish.c draw_panels.c
            draw_prizes.c draw_signs.c draw_weapons.c fish.c fishing.c formation.c grid.c hitbox.c
            player.c presentation.c rules.c scene_cycle.c scenery.c schema.c schema_sea.c school.c
            scoring.c sea.c sounds.c spawner.c turret.c world.c
    USES paths)

reef_game_files(data data/*.ini)
reef_game_files(paths ${PROJECT_SOURCE_DIR}/paths/library/*.path)
reef_game_files(effects ${PROJECT_SOURCE_DIR}/particles/effects/*.fx)
