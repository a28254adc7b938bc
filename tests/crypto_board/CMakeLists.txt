reef_library(test_board_bench SOURCES bench.c USES test_pack_sample crypto_device)

reef_test(crypto_board USES test_board_bench crypto_host)
reef_test(crypto_fetch USES crypto_host)
reef_test(crypto_protocol USES test_pack_sample crypto_protocol)
reef_test(crypto_store USES test_board_bench crypto_sim)
