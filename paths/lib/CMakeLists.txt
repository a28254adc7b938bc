reef_library(paths SOURCES advice.c bake.c native.c numeric.c path.c read.c write.c USES base)
