reef_library(io_host SOURCES host.c USES io_protocol)
