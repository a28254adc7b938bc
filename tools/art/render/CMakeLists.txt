reef_library(art SOURCES animation.c drawing.c layer.c recipe.c USES gfx_image)
reef_program(art_render SOURCES main.c USES art)
