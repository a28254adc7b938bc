reef_library(art SOURCES animation.c drawing.c finish.c layer.c posture.c recipe.c stance.c USES gfx_image)
reef_program(art_render SOURCES main.c USES art)
