reef_library(path_desk SOURCES desk.c edits.c opening.c selection.c shape.c spread.c study.c
    USES game_fishing paths ui_documents)
reef_library(path_studio
    SOURCES canvas.c commands.c exports.c guidance.c inspector.c list.c node_tool.c pen_tool.c
            picture.c select_tool.c studio.c timeline.c
    USES path_desk preview ui_editor)
reef_program(reefcade-paths SOURCES files.c main.c plot.c USES path_studio ui_editor_run PkgConfig::jansson)
