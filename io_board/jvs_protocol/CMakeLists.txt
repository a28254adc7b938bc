reef_library(jvs_protocol SOURCES frame.c messages.c USES base)
