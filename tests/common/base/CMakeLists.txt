reef_library(test_encoded SOURCES encoded.c USES test_support)

reef_test(text USES test_encoded)
reef_test(files)
reef_test(values)
reef_test(queue)
reef_test(ini_layers)
