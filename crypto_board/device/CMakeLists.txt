reef_library(crypto_device
    SOURCES board.c admin_server.c installer.c slot.c store.c
    USES base link crypto_protocol pack_format)
reef_program(reefcade-board SOURCES daemon.c main.c USES base crypto_device link_serial)
