reef_test(theme USES theme RUNS demo_pack)
target_compile_definitions(test_theme PRIVATE SOME_FONT="${REEF_FONT_LABEL}")
