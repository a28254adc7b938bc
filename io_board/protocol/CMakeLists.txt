reef_library(io_protocol SOURCES messages.c USES link)
