reef_library(paths
    SOURCES advice.c bake.c drawn.c export.c native.c numeric.c path.c read.c svg.c svg_bounds.c
            svg_css_transform.c svg_frame.c svg_marks.c svg_names.c svg_outline.c svg_pages.c
            svg_shapes.c svg_space.c svg_style.c write.c
    USES base xml_tree PkgConfig::utf8proc)
