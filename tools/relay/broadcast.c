#include "tools/relay/broadcast.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

enum {
    NONCE_SIZE = crypto_secretbox_NONCEBYTES,
    SEAL_SIZE = NONCE_SIZE + crypto_secretbox_MACBYTES,
    KEY_PASSES = 4,
    KEY_MEMORY = 16 << 20,
};

static const char SALT[crypto_pwhash_SALTBYTES + 1] = "Reefcade venue 1";

bool broadcast_make_key(Broadcast *broadcast, const VenueCode *code, Error *error)
{
    return crypto_pwhash(broadcast->key, sizeof broadcast->key, code->digits, VENUE_CODE_DIGITS,
                         (const uint8_t *)SALT, KEY_PASSES, KEY_MEMORY,
                         crypto_pwhash_ALG_ARGON2ID13) == 0 ||
           error_set(error, "there is no memory for making the venue's key");
}

bool broadcast_send(const Broadcast *broadcast, const Subnets *subnets, uint16_t port, Bytes news,
                    Error *error)
{
    uint8_t sealed[SEAL_SIZE + RELAY_NEWS_LIMIT];
    if (news.size > RELAY_NEWS_LIMIT) {
        return error_set(error, "the cabinet's news is too long for a datagram");
    }
    randombytes_buf(sealed, NONCE_SIZE);
    crypto_secretbox_easy(sealed + NONCE_SIZE, news.data, news.size, sealed, broadcast->key);
    bool has_left = false;
    for (size_t i = 0; i < subnets->count; i++) {
        const struct sockaddr_in to = {.sin_family = AF_INET,
                                       .sin_port = htons(port),
                                       .sin_addr = subnets->items[i].broadcast};
        /* What finds no room is told again. */
        has_left |= sendto(broadcast->socket, sealed, SEAL_SIZE + news.size, 0,
                           (const struct sockaddr *)&to, sizeof to) > 0 ||
                    errno == EAGAIN;
    }
    return has_left || error_set(error, "cannot send to the other cabinets: %s", strerror(errno));
}

bool broadcast_receive(const Broadcast *broadcast, uint8_t news[RELAY_NEWS_LIMIT], size_t *size)
{
    uint8_t sealed[SEAL_SIZE + RELAY_NEWS_LIMIT];
    const ssize_t got = recv(broadcast->socket, sealed, sizeof sealed, 0);
    const bool opens = got > SEAL_SIZE && crypto_secretbox_open_easy(news, sealed + NONCE_SIZE,
                                                                     (size_t)got - NONCE_SIZE,
                                                                     sealed, broadcast->key) == 0;
    *size = opens ? (size_t)got - SEAL_SIZE : 0;
    return got >= 0;
}
