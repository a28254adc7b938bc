/* Asks a device that has been found what it is, and what each of its channels holds. */
#pragma once

#include "io_board/drivers/cctalk/coinage.h"

typedef enum CctalkSurveyStep {
    CCTALK_SURVEY_MASTER,
    CCTALK_SURVEY_SERIAL,
    CCTALK_SURVEY_ID,
    CCTALK_SURVEY_SCALE,
    CCTALK_SURVEY_DONE,
} CctalkSurveyStep;

enum { CCTALK_ID_LIMIT = 16 };

/* It starts zeroed, but for the first two. */
typedef struct CctalkSurvey {
    bool takes_notes;
    int coin_decimals;

    CctalkSurveyStep step;
    bool has_master; /* a switch for all channels at once */
    uint32_t serial; /* 0 if it has none */
    CctalkChannel channels[CCTALK_CHANNELS];

    uint8_t at; /* the channel that is being asked about */
    uint8_t id[CCTALK_ID_LIMIT];
    size_t id_size;
} CctalkSurvey;

/* Until it is done. */
CctalkQuestion cctalk_survey_question(const CctalkSurvey *survey);

/* `answer` is NULL if the device does not take the question. */
void cctalk_survey_take(CctalkSurvey *survey, const Bytes *answer);
