reef_library(ui SOURCES field.c icon.c menu.c paint.c pass.c typing.c ui.c viewport.c widgets.c
    USES gfx gfx_fonts)
reef_library(ui_window SOURCES window.c USES ui gfx_display)

reef_library(ui_stick SOURCES stick.c)
