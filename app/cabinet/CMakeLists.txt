reef_library(options SOURCES command_line.c config.c config_devices.c options.c start_game.c
    USES books content gfx_display link_serial)
reef_library(data_checks SOURCES data_checks.c USES games group_checks theme_data)
reef_library(money_flow SOURCES blind_guard.c devices.c books_watch.c io_sync.c money_flow.c seat_faults.c wiring.c
    USES books)
reef_library(cabinet
    SOURCES bots.c cabinet.c chooser.c game_host.c game_plan.c game_run.c game_table.c governor.c
            hardware.c lights.c menu_group.c recorder.c recording.c report.c script.c sharing.c
            simulators.c slots.c sounds.c
    USES audio content data_checks io_sim loader money_flow options service theme words PkgConfig::jansson)
