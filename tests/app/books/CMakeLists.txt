reef_library(till_roll SOURCES fixture.c USES books test_support)
reef_test(accounts USES till_roll)
reef_test(settings_ini USES books)
