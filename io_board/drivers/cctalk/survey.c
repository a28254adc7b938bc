#include "io_board/drivers/cctalk/survey.h"

#include <string.h>

CctalkQuestion cctalk_survey_question(const CctalkSurvey *survey)
{
    switch (survey->step) {
    case CCTALK_SURVEY_MASTER:
        return (CctalkQuestion){CCTALK_GET_MASTER, .shortest = 1, .longest = 1};
    case CCTALK_SURVEY_SERIAL:
        return (CctalkQuestion){CCTALK_SERIAL, .shortest = 3, .longest = 4};
    case CCTALK_SURVEY_ID:
        return (CctalkQuestion){survey->takes_notes ? CCTALK_NOTE_ID : CCTALK_COIN_ID,
                                1,
                                {(uint8_t)(survey->at + 1)},
                                5,
                                CCTALK_ID_LIMIT};
    default:
        return (CctalkQuestion){CCTALK_SCALING, 2, {survey->id[0], survey->id[1]}, 3, 3};
    }
}

static void add_channel(CctalkSurvey *survey, CctalkChannel channel)
{
    survey->channels[survey->at++] = channel;
    survey->step = survey->at < CCTALK_CHANNELS ? CCTALK_SURVEY_ID : CCTALK_SURVEY_DONE;
}

static void take_id(CctalkSurvey *survey, const Bytes *id)
{
    if (!id) {
        /* A device with fewer channels need not answer for the rest. */
        survey->step = CCTALK_SURVEY_DONE;
    } else if (!survey->takes_notes) {
        add_channel(survey, cctalk_coin_channel(*id, survey->coin_decimals));
    } else if (cctalk_note_channel(*id, (CctalkScale){0}).content == CCTALK_BLANK) {
        add_channel(survey, (CctalkChannel){.content = CCTALK_BLANK});
    } else {
        memcpy(survey->id, id->data, id->size);
        survey->id_size = id->size;
        survey->step = CCTALK_SURVEY_SCALE;
    }
}

void cctalk_survey_take(CctalkSurvey *survey, const Bytes *answer)
{
    /* What is missing reads as zeros. */
    ByteReader reader = bytes_reader(answer ? *answer : (Bytes){survey->id, 0});
    if (survey->step == CCTALK_SURVEY_MASTER) {
        survey->has_master = answer != NULL;
        survey->step = CCTALK_SURVEY_SERIAL;
    } else if (survey->step == CCTALK_SURVEY_SERIAL) {
        for (size_t i = 0; i < reader.size; i++) {
            survey->serial |= (uint32_t)bytes_get_u8(&reader) << 8 * i;
        }
        survey->step = CCTALK_SURVEY_ID;
    } else if (survey->step == CCTALK_SURVEY_ID) {
        take_id(survey, answer);
    } else {
        CctalkScale scale = {.factor = bytes_get_u16(&reader)};
        scale.decimals = bytes_get_u8(&reader);
        add_channel(survey, cctalk_note_channel((Bytes){survey->id, survey->id_size}, scale));
    }
}
