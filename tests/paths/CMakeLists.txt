reef_test(paths USES paths)
reef_test(svg USES paths)
