/* The fixed sets of samples by which settings are judged, so that the service menu and the command
 * line give the same figures. */
#pragma once

#include "app/payout/simulation.h"

enum { SURVEY_SAMPLE_LIMIT = 6, USUAL_MINUTES = 30, USUAL_SEED = 1 };

typedef enum SurveyKind {
    SURVEY_PEEK,    /* the strong player and plain blind play, each alone, for a game or two */
    SURVEY_GLANCE,  /* the same two at a full table, for a few games */
    SURVEY_CHECK,   /* for longer, and with a strong player who carries a game on */
    SURVEY_AVERAGE, /* each player who aims, alone and at a full table */
    SURVEY_KIND_COUNT,
} SurveyKind;

typedef struct SurveyOrder {
    GamePlan game;
    SurveyKind kind;
} SurveyOrder;

typedef struct Survey {
    SurveyKind kind;
    Sample samples[SURVEY_SAMPLE_LIMIT];
    size_t count;
} Survey;

/* Call survey_free() whatever the result. */
bool survey_take(Survey *survey, const SurveyOrder *order, const Assets *assets, Watcher watcher,
                 Error *error);

/* How many minutes of play its watcher will be told of. */
uint32_t survey_minutes(const SurveyOrder *order);

void survey_free(Survey *survey);
