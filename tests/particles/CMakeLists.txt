reef_library(test_preset SOURCES preset.c USES test_support particles)

reef_test(particles USES particles)
reef_test(psi SOURCES hge_model.c USES particles test_preset)
reef_test(designer USES particle_import RUNS reefcade-particles demo_pack)
