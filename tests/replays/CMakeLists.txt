reef_test(replays USES cabinet test_run)
