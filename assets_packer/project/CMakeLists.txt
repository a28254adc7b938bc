# The rules of a project, which the cabinet's loose files and the packer both follow.
reef_library(pack_project
    SOURCES base_pack.c layers.c layers_data.c layers_trace.c problem.c project.c project_files.c
        removals.c starter.c
    USES pack_source PkgConfig::jansson)

reef_library(project_build SOURCES build.c build_group.c USES pack_import pack_project)
