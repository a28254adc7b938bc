# The language, warnings and code generation that every host target shares.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Asserts stay in: a cabinet that has met a bug should restart, not carry on with people's money.
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1")

set(REEF_WARNINGS -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wvla -Werror)

# Fused multiply-adds round differently, and a replay must hold in every build.
add_compile_options(${REEF_WARNINGS} -ffp-contract=off -fno-math-errno)
add_compile_definitions(_GNU_SOURCE _FILE_OFFSET_BITS=64)
add_link_options(LINKER:-z,relro,-z,now)
include_directories(${PROJECT_SOURCE_DIR})

if(REEF_SANITIZE)
    # -g1 is enough for a report to name its lines, and builds faster.
    add_compile_options(-O1 -g1 -fsanitize=address,undefined,float-cast-overflow
        -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

if(REEF_THREADS)
    add_compile_options(-O2 -g1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

if(REEF_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
