reef_library(ui_documents SOURCES documents.c folder.c history.c recovery.c trial.c USES base)
reef_library(ui_editor SOURCES chooser.c commands.c editor.c encoding_prompt.c filing.c USES ui ui_documents)
reef_library(ui_editor_run SOURCES run.c USES ui_editor ui_window)
