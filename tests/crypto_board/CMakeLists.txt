reef_library(test_crypto_fixture SOURCES fixture.c admin_fixture.c USES test_pack_sample crypto_device crypto_host)

reef_test(crypto_board USES test_crypto_fixture crypto_host)
reef_test(crypto_deploy RUNS reefcade-board)
reef_test(crypto_admin_messages USES test_crypto_fixture)
reef_test(crypto_fetch USES crypto_host)
reef_test(crypto_protocol USES test_pack_sample crypto_protocol)
reef_test(crypto_store USES test_crypto_fixture crypto_sim)
reef_test(crypto_admin_client USES test_crypto_fixture RUNS reefcade-board)

reef_test(crypto_cuts SOURCES card.c USES test_crypto_fixture)
target_link_options(test_crypto_cuts PRIVATE
    LINKER:--wrap=write,--wrap=pwrite64,--wrap=ftruncate64,--wrap=fsync,--wrap=rename)
reef_test(crypto_line USES crypto_checks crypto_sim RUNS demo_pack)
