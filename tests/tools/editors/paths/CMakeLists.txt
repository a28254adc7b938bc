reef_test(path_timing USES path_desk)
reef_test(path_edits USES path_desk)
reef_test(path_studio USES path_studio RUNS demo_pack)
reef_test(path_window USES paths gfx_image RUNS reefcade-paths demo_pack)
