# For tools/vm-test.
reef_program(io_board_on_pipes SOURCES io_board_on_pipes.c USES cabinet io_sim)
pkg_check_modules(simavr REQUIRED IMPORTED_TARGET simavr)
reef_program(bootloader_on_pipes SOURCES bootloader_on_pipes.c USES base PkgConfig::simavr)
