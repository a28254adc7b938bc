reef_library(particle_desk SOURCES curve_keys.c desk.c player.c USES particles ui_documents)
reef_library(particle_studio
    SOURCES canvas.c colour_card.c colour_picker.c commands.c curve_card.c dial.c
            inspector.c list.c sprite_picker.c studio.c timeline.c wardrobe.c
    USES particle_desk preview ui_editor)
reef_program(reefcade-particles SOURCES main.c
    USES particle_studio ui_editor_run PkgConfig::jansson)
