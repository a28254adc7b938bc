reef_library(particle_model SOURCES curve_keys.c model.c player.c USES particle_import ui_documents)
reef_library(particle_view
    SOURCES canvas.c colour_card.c commands.c curve_card.c dial.c effect_game.c
            inspector.c list.c sprite_picker.c view.c timeline.c sprite_resolver.c
    USES particle_model preview ui_editor)
reef_program(reefcade-particles SOURCES files.c main.c
    USES particle_view ui_editor_run PkgConfig::jansson)
