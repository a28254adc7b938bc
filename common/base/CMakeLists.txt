reef_library(base
    SOURCES buffer.c bytes.c cli.c clock.c encoding.c error.c file.c geometry.c hash.c html.c ini.c
            ini_edit.c ini_layer.c ini_outline.c log.c memory.c
            number.c output.c queue.c random.c text.c worker.c
    USES Threads::Threads m PkgConfig::utf8proc)
set_source_files_properties(cli.c PROPERTIES COMPILE_DEFINITIONS REEF_VERSION="${PROJECT_VERSION}")
