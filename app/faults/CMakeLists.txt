reef_library(faults SOURCES fault.c USES base)
