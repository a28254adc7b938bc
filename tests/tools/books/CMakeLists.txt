reef_test(books_tool USES books PkgConfig::jansson RUNS reefcade-books)
