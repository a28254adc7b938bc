reef_library(pack_import
    SOURCES build.c builder.c cutout.c draft.c import.c names.c plan.c plan_item.c plan_order.c previous.c
        resign.c seal.c sheet.c sheet_json.c source.c stamps.c text_import.c
    USES base gfx_image pack_atlas pack_format particles paths
        PkgConfig::jansson PkgConfig::sodium PkgConfig::zlib)
target_compile_definitions(pack_import PRIVATE REEF_VERSION="${PROJECT_VERSION}")
