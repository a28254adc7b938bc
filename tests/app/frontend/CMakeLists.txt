reef_test(legend USES frontend)
reef_test(pacer USES frontend)
target_link_options(test_pacer PRIVATE LINKER:--wrap=clock_now LINKER:--wrap=clock_sleep_until)
