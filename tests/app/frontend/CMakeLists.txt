reef_test(legend USES frontend)
