reef_library(import_message SOURCES import_message.c USES pack_format)
reef_library(loose_files SOURCES loose_files.c USES pack_project)
reef_library(content
    SOURCES content.c import_call.c imported_asset.c loose.c loose_admit.c loose_trial.c overlay.c
        overlay_join.c path_boost.c revision.c
    USES audio group_checks import_message loose_files pack_builder paths)
add_dependencies(content import_helper)
