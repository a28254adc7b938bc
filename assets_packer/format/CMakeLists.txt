reef_library(pack_format
    SOURCES assets.c catalogue.c catalogue_read.c chunk.c contents.c index.c keys.c ogg.c
        pack_file.c pixels.c record.c samples.c
    USES base gfx PkgConfig::sodium PkgConfig::vorbis PkgConfig::zlib)
