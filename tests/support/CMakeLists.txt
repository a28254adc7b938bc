reef_library(test_support SOURCES process.c test.c xvfb.c USES base PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

reef_library(test_pty SOURCES pty.c USES test_support)

reef_library(test_disk SOURCES disk.c USES test_support PkgConfig::sqlite)
