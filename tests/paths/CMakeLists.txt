reef_test(paths USES paths)
reef_test(svg USES paths)
reef_test(path_import USES path_import test_pack_trip RUNS reefcade-pack)
