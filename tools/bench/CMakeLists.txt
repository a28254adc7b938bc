reef_library(bench_results SOURCES results.c verdicts.c USES base PkgConfig::jansson)
reef_program(reefcade-bench
    SOURCES boot.c bot_game.c cabinet.c cabinet_process.c compare.c example_changes.c frames.c
            games.c link.c main.c rebuild.c
            panels.c ports.c progress.c resources.c scale.c scale_books.c scale_pack.c scale_paths.c scale_sheets.c
            scenes.c shows.c steady.c studio.c ticks.c window.c x_server.c
    USES bench_results cabinet draft_check game_fishing gfx_display gfx_fonts jvs_sim pack_import
         project_build reports studio_view usb_stand_in PkgConfig::jansson)
add_dependencies(reefcade-bench demo_pack koi_pond reefcade)
