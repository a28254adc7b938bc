reef_library(io_host SOURCES host.c bootloader_guard.c USES io_protocol)
