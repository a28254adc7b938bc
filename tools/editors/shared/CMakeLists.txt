reef_library(ui_documents SOURCES autosave.c document.c documents.c folder.c history.c job.c recovery.c
    playtest.c
    USES base)
reef_library(ui_editor SOURCES chooser.c colour_picker.c commands.c editor_pass.c encoding_prompt.c file_menu.c
    progress.c
    USES ui ui_documents)
reef_library(ui_editor_run SOURCES run.c stop_signals.c USES ui_editor ui_window)
