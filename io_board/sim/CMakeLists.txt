reef_library(io_sim SOURCES board.c memory.c panel.c USES io_core)
