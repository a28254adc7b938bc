reef_test(scores USES rankings)
reef_test(score_codes USES frontend test_operator RUNS demo_pack reefcade-books)
reef_test(venue REAL_CLOCK USES test_operator RUNS demo_pack reefcade-books relay)
