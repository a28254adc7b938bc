reef_library(pack_import
    SOURCES build.c builder.c draft.c import.c seal.c source.c wav.c
    USES base gfx_image pack_atlas pack_format particles paths PkgConfig::sodium)
