reef_library(sound_file SOURCES ogg_reader.c sound_file.c USES base PkgConfig::ogg PkgConfig::sndfile)
reef_library(pack_format
    SOURCES assets.c catalogue.c catalogue_read.c chunk.c contents.c index.c keys.c
        pack_file.c pixels.c record.c samples.c text_asset.c unpack.c
    USES base gfx sound_file PkgConfig::sodium PkgConfig::zlib)

# At -O2 alone, GCC leaves loops of unknown length scalar, and a boot runs these for every pixel.
set_source_files_properties(pixels.c PROPERTIES COMPILE_OPTIONS -ftree-vectorize)
