reef_library(test_board_bench SOURCES bench.c visit.c USES test_pack_sample crypto_device crypto_host)

reef_test(crypto_board USES test_board_bench crypto_host)
reef_test(crypto_fetch USES crypto_host)
reef_test(crypto_protocol USES test_pack_sample crypto_protocol)
reef_test(crypto_store USES test_board_bench crypto_sim)
reef_test(crypto_service USES test_board_bench RUNS reefcade-board)
