reef_library(payout
    SOURCES blind.c blind_search.c forecaster.c guard.c players.c pricing.c simulation.c survey.c
    USES money)
