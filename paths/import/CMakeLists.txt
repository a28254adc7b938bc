reef_library(path_import SOURCES godot.c import.c tiled.c tiled_json.c tiled_xml.c
    USES paths PkgConfig::jansson)
