reef_library(particles SOURCES effect.c system.c USES base gfx)
