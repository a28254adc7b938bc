reef_library(io_sim SOURCES board.c memory.c panel.c USES io_core)
reef_library(jvs_sim SOURCES jvs_board.c jvs_chain.c jvs_port.c USES jvs_protocol)
reef_library(usb_stand_in SOURCES usb_stand_in.c USES base)
