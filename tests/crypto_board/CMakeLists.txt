reef_library(test_board_bench SOURCES bench.c visit.c USES test_pack_sample crypto_device crypto_host)

reef_test(crypto_board USES test_board_bench crypto_host)
reef_test(crypto_deploy RUNS reefcade-board)
reef_test(crypto_errands USES test_board_bench)
reef_test(crypto_fetch USES crypto_host)
reef_test(crypto_protocol USES test_pack_sample crypto_protocol)
reef_test(crypto_store USES test_board_bench crypto_sim)
reef_test(crypto_service USES test_board_bench RUNS reefcade-board)

reef_test(crypto_cuts SOURCES card.c USES test_board_bench)
target_link_options(test_crypto_cuts PRIVATE
    LINKER:--wrap=write,--wrap=pwrite64,--wrap=ftruncate64,--wrap=fsync,--wrap=rename)
