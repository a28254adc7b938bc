/* What has happened on one slope in this tick. The display, the effects and the sounds know of the
 * game through this. */
#pragma once

#include <stdint.h>

typedef enum NewsKind {
    NEWS_GAME,     /* a new one has begun */
    NEWS_LEVEL,    /* from its start; the value is its index */
    NEWS_PHASE,    /* a Phase */
    NEWS_COUNT,    /* 3, 2, 1 */
    NEWS_DISTANCE, /* metres */
    NEWS_TURN,
    NEWS_GIFT,   /* a box was touched, in the lane of the value */
    NEWS_PRIZE,  /* a Prize */
    NEWS_USED,   /* a Prize */
    NEWS_ROCKET, /* the ticks that it lasts */
    NEWS_SMASH,  /* a rock, in the lane of the value */
    NEWS_CRASH,
    NEWS_PASS, /* a rival or a record holder: a MarkKind */
    NEWS_CLOUDED,
    NEWS_TRIES, /* how many are left */
    NEWS_CHOICE,
    NEWS_FAREWELL,
} NewsKind;

typedef struct News {
    NewsKind kind;
    uint32_t value;
} News;

enum { NEWS_LIMIT = 32 };

typedef struct Newsfeed {
    News items[NEWS_LIMIT];
    uint32_t count;
} Newsfeed;

static inline void news_add(Newsfeed *feed, NewsKind kind, uint32_t value)
{
    if (feed->count < NEWS_LIMIT) {
        feed->items[feed->count++] = (News){kind, value};
    }
}
