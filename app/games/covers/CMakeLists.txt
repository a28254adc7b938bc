# Each drawing here becomes the chooser's picture of the game of its name. It is put together from
# that game's finished sprites, and librsvg reads only what lies beneath a drawing's own folder, so a
# copy is rendered from beside the pack's source.
file(GLOB covers CONFIGURE_DEPENDS *.svg)
foreach(cover IN LISTS covers)
    cmake_path(GET cover STEM game)
    set(copy ${PROJECT_BINARY_DIR}/cover-${game}.svg)
    configure_file(${cover} ${copy} COPYONLY)
    file(READ ${cover} drawing)
    string(REGEX MATCHALL "demo-source/[^\"]+" sprites "${drawing}")
    list(TRANSFORM sprites PREPEND ${PROJECT_BINARY_DIR}/)
    reef_demo_generate(FILES cabinet/covers/${game}.png DEPENDS ${copy} ${sprites}
        COMMAND rsvg-convert ${copy} --output ${REEF_DEMO_SOURCE}/cabinet/covers/${game}.png)
endforeach()
