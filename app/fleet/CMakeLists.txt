reef_library(metrics SOURCES metrics.c USES books)
set_source_files_properties(metrics.c PROPERTIES
    COMPILE_DEFINITIONS REEF_VERSION="${PROJECT_VERSION}")
reef_library(fleet SOURCES fleet.c watchdog.c USES cabinet metrics)
