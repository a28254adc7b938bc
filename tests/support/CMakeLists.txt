reef_library(test_support SOURCES process.c test.c xvfb.c USES base PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

# A test that opens pseudo-terminals itself USES pty_shim; one that starts a program which does RUNS
# it, and passes PTY_ENVIRONMENT.
reef_library(test_pty SOURCES pty.c USES test_support)
target_compile_definitions(test_pty PUBLIC PTY_SHIM="$<TARGET_FILE:pty_shim>")

reef_library(test_disk SOURCES disk.c USES test_support PkgConfig::sqlite)
