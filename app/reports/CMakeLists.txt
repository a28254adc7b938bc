reef_library(reports SOURCES chart.c csv.c figures.c html.c remarks.c reports.c statement.c
    USES books game_api words)
