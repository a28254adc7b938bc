reef_test(frame USES link)
reef_test(link SOURCES fake_board.c USES link)
reef_test(serial SOURCES fake_board.c USES link_serial test_pty)
reef_test(port_search SOURCES fake_board.c USES link_serial test_pty)
