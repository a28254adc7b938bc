reef_library(test_studio SOURCES studio_fixture.c USES studio_view test_support)
add_dependencies(test_studio demo_pack starter_project)

reef_test(studio_creatures USES test_studio)
reef_test(ship_tasks REAL_CLOCK USES studio_ship test_pack_sample test_pty PkgConfig::jansson
    RUNS demo_pack reefcade-board reefcade-books reefcade-pack)
reef_test(ship_verdict USES studio_ship)
reef_test(studio_ship USES test_studio RUNS reefcade-pack)
reef_test(studio_looks USES test_studio)
target_compile_definitions(test_studio_looks PRIVATE LATIN_FONT="${REEF_FONT_HEAVY}")
reef_test(studio_waves USES test_studio)
reef_test(studio_scenes USES test_studio)
reef_test(studio_imports USES test_studio)
reef_test(studio_bubbles USES test_studio)
reef_test(studio_ski USES test_studio)
reef_test(studio_files USES test_studio)
reef_test(studio_editors USES test_studio)
reef_test(studio_at_random USES test_studio)

# It takes the studio from the package, and nobody packages a build with sanitizers.
if(NOT REEF_SANITIZE)
    reef_test(studio_window SOURCES desktop.c USES game_fishing gfx_image pack_format PkgConfig::xrandr
        RUNS manuals demo_pack starter_project koi_pond)
endif()
