# The cabinet needs these two to lay loose files over a pack. It leaves reading them to a helper.
reef_library(pack_source SOURCES names.c source.c USES base pack_format)
reef_library(pack_builder SOURCES builder.c USES pack_atlas pack_format PkgConfig::zlib)

reef_library(sound_import SOURCES mp3.c sound_import.c sound_loop.c vorbis_stream.c wav_chunks.c
    USES pack_source sound_file PkgConfig::mpg123 PkgConfig::vorbis)
reef_library(pack_import
    SOURCES build.c build_steps.c cutout.c data_import.c draft.c import.c plan.c plan_files.c
        plan_item.c plan_order.c plan_spellings.c previous.c resign.c seal.c sheet.c sheet_atlas.c sheet_dialects.c
        sheet_json.c sheet_load.c sheet_plist.c sheet_sparrow.c sheet_tags.c stamps.c
        text_import.c unread.c
    USES pack_builder pack_source particles path_import picture property_list sound_import
        PkgConfig::sodium)
target_compile_definitions(pack_import PRIVATE REEF_VERSION="${PROJECT_VERSION}")
