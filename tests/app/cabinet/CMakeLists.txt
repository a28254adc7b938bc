reef_test(cabinet_formats USES cabinet)
