reef_test(paths USES paths)
reef_test(svg USES game_api paths)
