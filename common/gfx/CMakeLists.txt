reef_library(gfx_image SOURCES image.c USES base PkgConfig::png)
reef_library(gfx SOURCES sprite.c USES base)
