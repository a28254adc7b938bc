reef_library(test_support SOURCES process.c test.c USES base PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
