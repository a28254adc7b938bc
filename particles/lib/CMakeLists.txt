reef_library(particles SOURCES effect.c emitter.c keys.c psi.c rewrite.c system.c write.c
    USES base gfx)
