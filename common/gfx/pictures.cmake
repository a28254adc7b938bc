# The part of this folder that needs neither SDL nor fonts, which the build for arm64 takes too.
set(here ${CMAKE_CURRENT_LIST_DIR})
reef_library(gfx_image SOURCES ${here}/canvas.c ${here}/image.c USES base PkgConfig::png)
reef_library(gfx
    SOURCES ${here}/draw_item.c ${here}/draw_list.c ${here}/font.c ${here}/frame_aids.c
            ${here}/sprite.c
    USES base)
# It reads every texel that is loaded.
set_source_files_properties(${here}/frame_aids.c PROPERTIES COMPILE_OPTIONS -O3)
