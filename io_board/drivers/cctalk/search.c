#include "io_board/drivers/cctalk/search.h"

#include <ctype.h>

#include "common/base/text.h"

enum { CATEGORY_BY_SUM, CATEGORY_BY_CRC, ENCRYPTION_BY_SUM, ENCRYPTION_BY_CRC, ATTEMPT_COUNT };
enum { CATEGORY_LIMIT = 40, ENCRYPTION_SIZE = 17 };

CctalkQuestion cctalk_search_question(const CctalkSearch *search)
{
    if (search->attempt < ENCRYPTION_BY_SUM) {
        return (CctalkQuestion){CCTALK_CATEGORY, .shortest = 3, .longest = CATEGORY_LIMIT};
    }
    /* The one request that a device which encrypts takes in plain bytes. */
    return (CctalkQuestion){
        CCTALK_ENCRYPTION, 6, {170, 85, 0, 0, 85, 170}, ENCRYPTION_SIZE, CCTALK_DATA_LIMIT};
}

CctalkChecksum cctalk_search_checksum(const CctalkSearch *search)
{
    return search->attempt % 2 ? CCTALK_CRC : CCTALK_SUM;
}

static DeviceState take_category(CctalkSearch *search, Bytes answer, Error *cause)
{
    char text[CATEGORY_LIMIT + 1] = "";
    for (size_t i = 0; i < answer.size; i++) {
        text[i] = (char)(answer.data[i] < 0x80 && isprint(answer.data[i]) ? answer.data[i] : ' ');
    }
    const char *category = text_trim(text);
    search->takes_notes = text_is(category, "Bill Validator") || text_is(category, "Bill Acceptor");
    if (search->takes_notes || text_is(category, "Coin Acceptor")) {
        return DEVICE_PRESENT;
    }
    error_write(cause, "it calls itself '%s', which is no coin acceptor or note validator",
                category);
    return DEVICE_WRONG;
}

DeviceState cctalk_search_take(CctalkSearch *search, const Bytes *answer, Error *cause)
{
    if (answer && search->attempt < ENCRYPTION_BY_SUM) {
        return take_category(search, *answer, cause);
    }
    if (answer && answer->data[0] != 0) {
        error_write(cause, "it encrypts its messages; switch its encryption off");
        return DEVICE_MISMATCHED;
    }
    search->attempt = (search->attempt + 1) % ATTEMPT_COUNT;
    return DEVICE_MISSING;
}
