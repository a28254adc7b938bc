reef_library(content
    SOURCES content.c loose.c loose_admit.c loose_files.c imported_asset.c overlay.c path_boost.c
        revision.c
    USES audio pack_import paths)
