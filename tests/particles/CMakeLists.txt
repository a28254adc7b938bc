reef_test(particles USES particles)
reef_test(psi SOURCES hge_model.c preset.c USES particles)
reef_test(effect_edits USES particle_desk)
reef_test(effect_trial USES particle_desk)
reef_test(particles_command SOURCES preset.c USES gfx_image PkgConfig::jansson
    RUNS reefcade-particles demo_pack)
reef_test(particle_window USES particles RUNS reefcade-particles demo_pack)
