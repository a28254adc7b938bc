reef_test(controls USES console)
