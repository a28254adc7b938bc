reef_library(test_pack_sample SOURCES sample.c USES test_support pack_import)

reef_test(atlas USES pack_atlas)
reef_test(pack_build USES test_pack_sample)
reef_test(pack_command USES test_pack_sample RUNS reefcade-pack)
reef_test(pack_format USES test_pack_sample)
reef_test(pack_wav USES test_pack_sample)
