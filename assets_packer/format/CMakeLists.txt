reef_library(pack_format
    SOURCES assets.c catalogue.c catalogue_read.c chunk.c contents.c index.c keys.c ogg.c
        pack_file.c pixels.c record.c samples.c text_asset.c
    USES base gfx PkgConfig::sodium PkgConfig::vorbis PkgConfig::zlib)

# At -O2 alone, GCC leaves loops of unknown length scalar, and a boot runs these for every pixel.
set_source_files_properties(pixels.c PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
