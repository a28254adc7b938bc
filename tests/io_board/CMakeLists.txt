reef_library(test_io_fixture SOURCES fixture.c eeprom.c host_fixture.c USES test_support io_host io_sim)

reef_test(io_checks USES io_checks test_io_fixture)
reef_test(io_coins USES test_io_fixture)
reef_test(io_controls USES test_io_fixture)
reef_test(io_formats USES test_io_fixture)
reef_test(io_guide USES driver_reef io_stand_in test_io_fixture)
reef_test(io_host USES test_io_fixture)
reef_test(io_journal USES test_io_fixture)
reef_test(io_outputs USES test_io_fixture)
reef_test(io_power_loss USES test_io_fixture)
reef_test(io_stages)

reef_library(test_usb_stand_in SOURCES usb_stand_in.c USES test_support)
reef_test(usb REAL_CLOCK USES drivers test_usb_stand_in)

reef_library(test_jvs_fixture SOURCES jvs_fixture.c USES test_support driver_jvs jvs_sim)
reef_test(jvs_coins USES test_jvs_fixture)
reef_test(jvs_panel USES test_jvs_fixture)
reef_test(jvs_peers USES jvs_sim)
reef_test(jvs_soak USES test_jvs_fixture)

pkg_check_modules(simavr REQUIRED IMPORTED_TARGET simavr)
reef_library(test_io_boards SOURCES first_release.c mega.c mega_fixture.c mega_lights.c
    USES test_io_fixture PkgConfig::simavr)
reef_test(io_firmware USES test_io_boards RUNS io_firmware)
reef_test(io_parts SOURCES part_models.c USES driver_reef test_io_boards RUNS io_firmware)
reef_test(io_lights USES test_io_boards RUNS io_firmware)
reef_test(keyboard USES drivers)
