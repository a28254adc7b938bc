reef_library(io_host SOURCES host.c hush.c USES io_protocol)
