# For tools/vm-test.
reef_program(io_board_on_pipes SOURCES io_board_on_pipes.c USES cabinet io_sim)
