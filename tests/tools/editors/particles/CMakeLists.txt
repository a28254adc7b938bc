reef_test(effect_edits USES particle_model test_encoded)
reef_test(effect_playtest USES particle_model)
reef_test(particles_command USES gfx_image test_preset PkgConfig::jansson
    RUNS reefcade-particles demo_pack)
reef_test(particle_window USES particles RUNS reefcade-particles demo_pack)
reef_test(sprite_names USES gfx_image RUNS reefcade reefcade-particles demo_pack)
reef_test(effect_games USES gfx_image particle_view RUNS reefcade reefcade-particles demo_pack)
