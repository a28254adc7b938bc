reef_library(paths SOURCES bake.c native.c numeric.c path.c read.c USES base)
