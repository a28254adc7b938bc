/* What the channels of a device are worth, and which of them are the table's own currency. */
#pragma once

#include "io_board/drivers/cctalk/config.h"
#include "io_board/drivers/cctalk/frame.h"

enum { CCTALK_TEXT_SIZE = 160, CCTALK_VALUE_LIMIT = 99999999 };

typedef enum CctalkContent {
    CCTALK_BLANK,
    CCTALK_TOKEN,
    CCTALK_MONEY,
    CCTALK_UNREADABLE,
} CctalkContent;

typedef struct CctalkChannel {
    CctalkContent content;
    char country[CCTALK_COUNTRY_SIZE];
    uint32_t value; /* in hundredths; 0 unless it is money */
} CctalkChannel;

/* The number in an id, times `factor`, is an amount with that many decimals. */
typedef struct CctalkScale {
    uint16_t factor;
    uint8_t decimals;
} CctalkScale;

/* An id such as "EU050A". `decimals` may be CCTALK_USUAL_DECIMALS. */
CctalkChannel cctalk_coin_channel(Bytes id, int decimals);

/* An id such as "EU0005A", with the scale that the validator gives for that country. */
CctalkChannel cctalk_note_channel(Bytes id, CctalkScale scale);

typedef struct CctalkOffer {
    uint16_t mask;               /* of the channels that may be taken */
    char care[CCTALK_TEXT_SIZE]; /* why others may not; or empty */
} CctalkOffer;

/* `country` is the configuration's, and overrides the operator's `currency` unless it is empty. */
CctalkOffer cctalk_offer(const CctalkChannel channels[CCTALK_CHANNELS], const char *country,
                         const char *currency);
