reef_test(cabinet_formats USES cabinet)

reef_library(test_cabinet_fixture SOURCES fixture.c USES cabinet gfx_fonts test_support)
reef_test(slots USES test_pack_sample test_cabinet_fixture)
target_link_options(test_slots PRIVATE LINKER:--wrap=games_find)

reef_test(scene_change REAL_CLOCK USES test_cabinet_fixture RUNS demo_pack)
foreach(name assets_free crypto_aead_xchacha20poly1305_ietf_decrypt memory_new pread64 texture_init
        uncompress)
    target_link_options(test_scene_change PRIVATE LINKER:--wrap=${name})
endforeach()

reef_test(live_settings USES test_pack_sample test_cabinet_fixture)
foreach(name games_at games_count games_find loader_request_extra)
    target_link_options(test_live_settings PRIVATE LINKER:--wrap=${name})
endforeach()

reef_test(screen USES frontend test_cabinet_fixture RUNS demo_pack reefcade-books)
reef_test(governor USES test_cabinet_fixture RUNS demo_pack)
reef_test(presses USES test_cabinet_fixture RUNS demo_pack)
reef_test(report USES test_cabinet_fixture RUNS demo_pack)
reef_test(tricks USES test_cabinet_fixture RUNS demo_pack)
