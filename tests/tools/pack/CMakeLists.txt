reef_test(pack_check USES test_pack_sample RUNS reefcade-pack)
