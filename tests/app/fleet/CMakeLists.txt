reef_test(fleet USES fleet PkgConfig::jansson RUNS reefcade reefcade-books demo_pack)
reef_test(log USES base)
reef_test(counters USES metrics till_roll RUNS reefcade reefcade-books demo_pack)
