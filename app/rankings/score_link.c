#include "app/rankings/score_link.h"

#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/settings/calendar.h"
#include "common/base/file.h"

#define FIRST_FIELD "game="
#define SIGNATURE_FIELD "&sig="

enum {
    BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING,
    KEY_NAME_DIGITS = 8,
    KEY_FILE_LIMIT = 1024,
};

static bool read_hex(const char *text, uint8_t bytes[SCORE_KEY_SIZE])
{
    size_t size = 0;
    return sodium_hex2bin(bytes, SCORE_KEY_SIZE, text, strlen(text), " \r\n", &size, NULL) == 0 &&
           size == SCORE_KEY_SIZE;
}

static bool make_key_file(const char *path, Error *error)
{
    uint8_t seed[SCORE_KEY_SIZE];
    randombytes_buf(seed, sizeof seed);
    char line[2 * SCORE_KEY_SIZE + 1];
    sodium_bin2hex(line, sizeof line, seed, sizeof seed);
    line[sizeof line - 1] = '\n';
    return file_save_private(path, (Bytes){(const uint8_t *)line, sizeof line}, error);
}

bool score_key_load(const char *folder, bool may_make, ScoreKey *key, Error *error)
{
    const FilePath path = file_path("%s/" SCORE_KEY_FILE, folder);
    const bool is_missing = access(path.text, F_OK) != 0 && errno == ENOENT;
    if (is_missing && !may_make) {
        return error_set(error, "%s: there is none until the cabinet has run with a score_link",
                         path.text);
    }
    Buffer content = {0};
    uint8_t seed[SCORE_KEY_SIZE];
    const bool ok = (!is_missing || make_key_file(path.text, error)) &&
                    file_read(path.text, KEY_FILE_LIMIT, &content, error) &&
                    (read_hex(buffer_text(&content), seed) ||
                     error_set(error, "%s: it is not 64 hexadecimal digits", path.text));
    buffer_free(&content);
    if (ok) {
        uint8_t public_key[SCORE_KEY_SIZE];
        crypto_sign_seed_keypair(public_key, key->secret, seed);
        sodium_bin2hex(key->shown.hex, sizeof key->shown.hex, public_key, sizeof public_key);
    }
    return ok;
}

ScoreLink score_link_make(const char *address, const Score *score, const ScoreKey *key)
{
    Buffer claim = {0};
    buffer_print(&claim, FIRST_FIELD "%s&score=%u&initials=%s&date=%s&time=%02u%02u%02u",
                 score->game, score->points, score->initials, calendar_show_day(score->day).text,
                 score->second / HOUR_SECONDS, score->second / 60 % 60, score->second % 60);
    buffer_print(&claim, "&seat=%u&key=%.*s", score->seat + 1U, KEY_NAME_DIGITS, key->shown.hex);
    uint8_t signature[crypto_sign_BYTES];
    crypto_sign_detached(signature, NULL, claim.data, claim.size, key->secret);
    char written[sodium_base64_ENCODED_LEN(crypto_sign_BYTES, BASE64)];
    sodium_bin2base64(written, sizeof written, signature, sizeof signature, BASE64);
    ScoreLink link;
    snprintf(link.text, sizeof link.text, "%s%c%s" SIGNATURE_FIELD "%s", address,
             strchr(address, '?') ? '&' : '?', buffer_text(&claim), written);
    buffer_free(&claim);
    return link;
}

/* The last field of that name before `end`, since the operator's address may have one too. */
static const char *find_claim(const char *link, const char *end)
{
    const char *start = NULL;
    for (const char *at = link; (at = strstr(at, FIRST_FIELD)) && at < end; at++) {
        start = at == link || strchr("?&", at[-1]) ? at : start;
    }
    return start;
}

bool score_link_check(const char *link, const char *public_key, ScoreLink *claim, Error *error)
{
    uint8_t key[SCORE_KEY_SIZE];
    if (!read_hex(public_key, key)) {
        return error_set(error, "'%.70s' is not a key, which has 64 hexadecimal digits",
                         public_key);
    }
    const char *end = strstr(link, SIGNATURE_FIELD);
    const char *start = end ? find_claim(link, end) : NULL;
    if (!start) {
        return error_set(error,
                         "the link has no score with a signature; put it in quotes, or a "
                         "shell ends it at the first &");
    }
    /* Messengers add fields of their own to the end of a link. */
    const char *written = end + strlen(SIGNATURE_FIELD);
    uint8_t signature[crypto_sign_BYTES];
    size_t size = 0;
    if (sodium_base642bin(signature, sizeof signature, written, strcspn(written, "&# \r\n"), NULL,
                          &size, NULL, BASE64) != 0 ||
        size != sizeof signature ||
        crypto_sign_verify_detached(signature, (const uint8_t *)start, (size_t)(end - start),
                                    key) != 0) {
        return error_set(error, "the score has been changed, or the key %.*s did not sign it",
                         KEY_NAME_DIGITS, public_key);
    }
    snprintf(claim->text, sizeof claim->text, "%.*s", (int)(end - start), start);
    return true;
}
