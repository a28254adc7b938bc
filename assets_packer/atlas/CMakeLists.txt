reef_library(pack_atlas SOURCES atlas.c max_rects.c USES base pack_format)
