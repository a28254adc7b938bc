reef_library(xml_tree SOURCES xml_tree.c USES base PkgConfig::expat)
reef_library(property_list SOURCES property_list.c USES xml_tree PkgConfig::jansson PkgConfig::plist)
reef_library(picture SOURCES animation.c apng.c gif.c jpeg.c picture.c tiff.c
    USES gfx_image PkgConfig::exif PkgConfig::jpeg PkgConfig::tiff PkgConfig::zlib ${REEF_GIF})
