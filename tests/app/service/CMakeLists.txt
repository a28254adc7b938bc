reef_library(test_operator SOURCES operator.c USES test_cabinet_fixture)
reef_test(service_menu USES fleet test_operator RUNS demo_pack reefcade reefcade-books)
reef_test(service_pages USES gfx_raster test_operator RUNS demo_pack)
reef_test(service_dial USES service)
