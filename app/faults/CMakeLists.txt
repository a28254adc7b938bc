reef_library(faults SOURCES alarms.c fault.c USES base)
