reef_library(path_model SOURCES model.c edits.c document_kind.c selection.c shape.c coverage.c analysis.c
    USES game_fishing path_import ui_documents)
reef_library(path_view
    SOURCES canvas.c commands.c exports.c guidance.c inspector.c list.c node_tool.c pen_tool.c
            picture.c select_tool.c view.c timeline.c
    USES path_model preview ui_editor)
reef_program(reefcade-paths SOURCES files.c main.c plot.c USES path_view ui_editor_run PkgConfig::jansson)
