reef_test(fleet USES fleet PkgConfig::jansson RUNS reefcade reefcade-books demo_pack)
reef_test(log USES base)
