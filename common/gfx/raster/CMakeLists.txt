reef_library(gfx_raster
    SOURCES filtered.c flat.c ground.c kernel_plain.c layer.c outline.c paint.c plan.c raster.c
    USES gfx gfx_image)

# Only these files may use the newer instructions: raster.c asks the processor before calling them.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|i.86")
    target_sources(gfx_raster PRIVATE kernel_avx2.c kernel_avx512.c kernel_ssse3.c)
    set_source_files_properties(kernel_avx2.c PROPERTIES COMPILE_OPTIONS -mavx2)
    set_source_files_properties(kernel_avx512.c PROPERTIES COMPILE_OPTIONS "-mavx512f;-mavx512bw")
    set_source_files_properties(kernel_ssse3.c PROPERTIES COMPILE_OPTIONS -mssse3)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
    target_sources(gfx_raster PRIVATE kernel_neon.c)
endif()
