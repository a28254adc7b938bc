reef_library(test_operator SOURCES operator.c USES gfx_raster test_cabinet_fixture)
reef_test(service_menu USES fleet test_operator RUNS demo_pack reefcade reefcade-books)
reef_test(service_pages USES gfx_raster io_stand_in test_operator RUNS demo_pack)
reef_test(service_dispensers USES test_operator RUNS demo_pack)
reef_test(service_encoders REAL_CLOCK USES test_operator usb_stand_in)
reef_test(service_devices REAL_CLOCK
    USES jvs_sim test_cctalk_sim test_operator test_pty usb_stand_in
    RUNS demo_pack reefcade-diag)
reef_test(service_dial USES service)
reef_test(service_payout USES gfx_raster test_operator RUNS demo_pack reefcade-books)
reef_test(service_books USES test_operator RUNS demo_pack)
reef_test(service_system USES gfx_raster test_operator RUNS demo_pack reefcade-books)
reef_test(lights USES test_operator RUNS demo_pack)
