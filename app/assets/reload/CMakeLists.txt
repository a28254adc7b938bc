reef_library(content
    SOURCES content.c loose.c loose_admit.c loose_files.c piece.c shelf.c spotlight.c
    USES audio pack_import paths)
