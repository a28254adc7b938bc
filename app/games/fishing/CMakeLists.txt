reef_game_code(
    SOURCES attacks.c big_win.c bonus.c bot.c bullets.c burn_in.c damage.c draw.c draw_attacks.c
            draw_attract.c draw_debug.c draw_fight.c draw_fish.c draw_goals.c draw_held.c
            draw_marks.c draw_panels.c draw_prizes.c draw_prompts.c draw_rounds.c draw_shots.c
            draw_victory.c fight.c fish.c fishing.c formation.c grid.c hitbox.c index_list.c mark.c
            mission.c nearly_won.c player.c popups.c powers.c presentation.c records.c rules.c
            scene_cycle.c scenery.c schema.c schema_bosses.c schema_goals.c schema_sea.c
            schema_scenes.c schema_waves.c schema_weapons.c waves.c
            school.c scoring.c sea.c shows.c lights.c sounds.c spawner.c target.c turret.c
            weapon.c world.c
    USES paths)

reef_game_files(data data/*.ini)
reef_game_files(paths ${PROJECT_SOURCE_DIR}/paths/library/*.path)
reef_game_files(effects ${PROJECT_SOURCE_DIR}/particles/effects/*.fx)
