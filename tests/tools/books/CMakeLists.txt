reef_test(books_tool USES till_roll PkgConfig::jansson RUNS reefcade-books)
reef_test(books_reports USES reports till_roll PkgConfig::jansson RUNS reefcade-books)
reef_test(books_safekeeping USES till_roll RUNS reefcade-books)
reef_test(books_simulate USES till_roll PkgConfig::jansson RUNS reefcade-books demo_pack)
