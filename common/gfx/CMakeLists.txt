include(pictures.cmake)

set(font_folders
    /usr/share/fonts/opentype/league-spartan
    /usr/share/fonts/truetype/smiley-sans
    /usr/share/fonts/truetype/wqy)
find_file(REEF_FONT_HEAVY LeagueSpartan-Black.otf PATHS ${font_folders} REQUIRED)
find_file(REEF_FONT_LABEL SmileySans-Oblique.ttf PATHS ${font_folders} REQUIRED)
find_file(REEF_FONT_PLAIN wqy-microhei.ttc PATHS ${font_folders} REQUIRED)
reef_library(gfx_fonts SOURCES font_load.c glyph_atlas.c typeface.c USES gfx PkgConfig::sdl_ttf)
reef_library(gfx_font_check SOURCES font_check.c USES base PkgConfig::freetype)
foreach(target gfx_fonts gfx_font_check)
    target_compile_definitions(${target} PRIVATE
        FONT_HEAVY="${REEF_FONT_HEAVY}" FONT_LABEL="${REEF_FONT_LABEL}" FONT_PLAIN="${REEF_FONT_PLAIN}")
endforeach()

add_subdirectory(raster)
add_subdirectory(render)
