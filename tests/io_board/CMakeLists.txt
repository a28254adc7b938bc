reef_library(test_io_bench SOURCES bench.c desk.c USES test_support io_host io_sim)

reef_test(io_coins USES test_io_bench)
reef_test(io_controls USES test_io_bench)
reef_test(io_host USES test_io_bench)
reef_test(io_outputs USES test_io_bench)
