reef_library(paths
    SOURCES advice.c bake.c export.c native.c numeric.c path.c read.c svg.c svg_frame.c
            svg_marks.c svg_outline.c svg_shapes.c svg_space.c svg_style.c svg_tree.c write.c
    USES base PkgConfig::expat)
