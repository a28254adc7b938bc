reef_library(particle_import SOURCES designer.c designer_file.c designer_texture.c
    USES particles picture property_list PkgConfig::sodium PkgConfig::zlib)
