#include "io_board/drivers/cctalk/coinage.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

/* An id is a country's two letters, an amount, and the letter of an issue. */
enum { COUNTRY_LETTERS = 2, COIN_ID_SIZE = 6, NOTE_ID_SIZE = 7, MOST_DECIMALS = 9 };

/* A coin's id counts in the currency's smallest unit. These have not two decimals in ISO 4217. */
static const char NO_DECIMALS[] = "BI CL DJ GN IS JP KM KR PY RW UG VN VU XA XO XP";
static const char THREE_DECIMALS[] = "BH IQ JO KW LY OM TN";

/* The countries that a currency may mean, where it is not their letters and one more. */
static const char *const SIGNS[][2] = {
    {"$", "US CA AU NZ MX SG HK TW AR CL CO"},
    {"€", "EU"},
    {"euro", "EU"},
    {"£", "GB"},
    {"¥", "CN JP"},
    {"元", "CN TW"},
    {"RMB", "CN"},
    {"人民币", "CN"},
    {"円", "JP"},
    {"yen", "JP"},
    {"₩", "KR"},
};

static bool starts_with(Bytes id, const char *start)
{
    return id.size >= strlen(start) && memcmp(id.data, start, strlen(start)) == 0;
}

static bool is_blank(Bytes id)
{
    for (size_t i = 0; i < id.size; i++) {
        if (id.data[i] != '.' && id.data[i] != ' ' && id.data[i] != 0) {
            return false;
        }
    }
    return true;
}

/* A multiplier stands where the point would: "2K5" is 2,500. Gives 0 unless the amount is a whole
 * number of hundredths that the books can hold. */
static uint32_t hundredths_of(Bytes amount, CctalkScale scale)
{
    static const char MARKS[] = {'m', '.', 'K', 'M', 'G'};
    uint64_t number = 0;
    int power = 2 - scale.decimals;
    const char *mark = NULL;
    for (size_t i = 0; i < amount.size; i++) {
        if (isdigit(amount.data[i])) {
            number = number * 10 + (uint64_t)(amount.data[i] - '0');
            power -= mark != NULL;
            continue;
        }
        mark = mark ? NULL : memchr(MARKS, amount.data[i], sizeof MARKS);
        if (!mark) {
            return 0;
        }
        power += 3 * ((int)(mark - MARKS) - 1);
    }
    number *= scale.factor;
    for (; power < 0 && number % 10 == 0; power++) {
        number /= 10;
    }
    for (; power > 0 && number <= CCTALK_VALUE_LIMIT; power--) {
        number *= 10;
    }
    return power == 0 && number <= CCTALK_VALUE_LIMIT ? (uint32_t)number : 0;
}

static CctalkChannel channel_of(Bytes id, size_t proper_size, CctalkScale scale)
{
    if (is_blank(id)) {
        return (CctalkChannel){.content = CCTALK_BLANK};
    }
    if (id.size != proper_size || !isupper(id.data[0]) || !isupper(id.data[1]) ||
        scale.decimals > MOST_DECIMALS) {
        return (CctalkChannel){.content = CCTALK_UNREADABLE};
    }
    const Bytes amount = {id.data + COUNTRY_LETTERS, id.size - COUNTRY_LETTERS - 1};
    const uint32_t value = hundredths_of(amount, scale);
    return (CctalkChannel){
        value > 0 ? CCTALK_MONEY : CCTALK_UNREADABLE, {(char)id.data[0], (char)id.data[1]}, value};
}

CctalkChannel cctalk_coin_channel(Bytes id, int decimals)
{
    if (starts_with(id, "TK") || starts_with(id, "Token")) {
        return (CctalkChannel){.content = CCTALK_TOKEN};
    }
    if (decimals == CCTALK_USUAL_DECIMALS && id.size == COIN_ID_SIZE) {
        const char country[] = {(char)id.data[0], (char)id.data[1], 0};
        decimals = strstr(THREE_DECIMALS, country) ? 3 : 2;
        decimals = strstr(NO_DECIMALS, country) ? 0 : decimals;
    }
    return channel_of(id, COIN_ID_SIZE, (CctalkScale){1, (uint8_t)decimals});
}

CctalkChannel cctalk_note_channel(Bytes id, CctalkScale scale)
{
    /* A coupon with a bar code is no money. */
    return starts_with(id, "BC") ? (CctalkChannel){.content = CCTALK_BLANK}
                                 : channel_of(id, NOTE_ID_SIZE, scale);
}

/* A list of countries, which may be in `room`; NULL if the currency's name tells nothing. */
static const char *countries_of(const char *currency, char room[CCTALK_COUNTRY_SIZE])
{
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        if (text_is(currency, SIGNS[i][0])) {
            return SIGNS[i][1];
        }
    }
    /* A code of ISO 4217, or a sign such as HK$. */
    if (strlen(currency) != 3 || !isalpha((uint8_t)currency[0]) || !isalpha((uint8_t)currency[1])) {
        return NULL;
    }
    snprintf(room, CCTALK_COUNTRY_SIZE, "%c%c", toupper((uint8_t)currency[0]),
             toupper((uint8_t)currency[1]));
    return room;
}

/* The one country of the device's that is in the list: empty for none, and NULL for several. */
static const char *home_among(const CctalkChannel *channels, const char *countries)
{
    const char *home = "";
    for (size_t i = 0; i < CCTALK_CHANNELS; i++) {
        const char *country = channels[i].country;
        if (channels[i].content == CCTALK_MONEY && strstr(countries, country)) {
            if (home[0] && strcmp(home, country) != 0) {
                return NULL;
            }
            home = country;
        }
    }
    return home;
}

CctalkOffer cctalk_offer(const CctalkChannel channels[CCTALK_CHANNELS], const char *country,
                         const char *currency)
{
    char room[CCTALK_COUNTRY_SIZE];
    const char *countries = country[0] ? country : countries_of(currency, room);
    const char *home = countries ? home_among(channels, countries) : NULL;
    const char *foreign = NULL;
    size_t unreadable = 0;
    CctalkOffer offer = {0};
    for (size_t i = CCTALK_CHANNELS; i-- > 0;) {
        const CctalkChannel *channel = &channels[i];
        const bool is_home = home && strcmp(home, channel->country) == 0;
        if (channel->content == CCTALK_TOKEN || (channel->content == CCTALK_MONEY && is_home)) {
            offer.mask |= (uint16_t)(1U << i);
        } else if (channel->content == CCTALK_MONEY) {
            foreign = channel->country;
        } else if (channel->content == CCTALK_UNREADABLE) {
            unreadable = i + 1;
        }
    }
    /* Whoever named one of the device's countries has chosen to leave the others out. */
    const bool is_chosen = country[0] && home && home[0];
    if (foreign && !home) {
        snprintf(offer.care, sizeof offer.care,
                 "the currency %.32s names no one country; give the device a country, such as %s",
                 currency, foreign);
    } else if (foreign && !is_chosen) {
        snprintf(offer.care, sizeof offer.care,
                 "its money of %s is foreign to %.32s, and is refused", foreign,
                 country[0] ? country : currency);
    } else if (unreadable > 0) {
        snprintf(offer.care, sizeof offer.care,
                 "the value of its channel %zu cannot be read, so that is refused", unreadable);
    } else if (offer.mask == 0) {
        snprintf(offer.care, sizeof offer.care, "it names no coin or note that it takes");
    }
    return offer;
}
