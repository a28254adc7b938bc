#include "io_board/drivers/cctalk/frame.h"

#include <string.h>

/* With a CRC, its low byte takes the source's place. */
enum { AT_DESTINATION, AT_LENGTH, AT_SOURCE, AT_HEADER, AT_DATA };

enum { CRC_POLYNOMIAL = 0x1021 };

typedef struct Seal {
    uint8_t source;
    uint8_t last;
} Seal;

/* What the frame must have in those two places. */
static Seal seal_of(Bytes frame, CctalkChecksum checksum, uint8_t source)
{
    unsigned sum = source;
    unsigned crc = 0;
    for (size_t at = 0; at + 1 < frame.size; at++) {
        if (at == AT_SOURCE) {
            continue;
        }
        sum += frame.data[at];
        crc ^= (unsigned)frame.data[at] << 8;
        for (int bit = 0; bit < 8; bit++) {
            crc = crc & 0x8000 ? crc << 1 ^ CRC_POLYNOMIAL : crc << 1;
        }
    }
    return checksum == CCTALK_CRC ? (Seal){(uint8_t)crc, (uint8_t)(crc >> 8)}
                                  : (Seal){source, (uint8_t)-sum};
}

CctalkRequest cctalk_request(uint8_t address, CctalkChecksum checksum,
                             const CctalkQuestion *question)
{
    CctalkRequest request = {address,
                             checksum,
                             {address, question->size, 0, question->header},
                             CCTALK_OVERHEAD + (size_t)question->size};
    memcpy(request.bytes + AT_DATA, question->data, question->size);
    const Seal seal = seal_of((Bytes){request.bytes, request.size}, checksum, CCTALK_HOST);
    request.bytes[AT_SOURCE] = seal.source;
    request.bytes[request.size - 1] = seal.last;
    return request;
}

CctalkHeard cctalk_hear(const CctalkRequest *request, Bytes heard, Bytes *answer)
{
    /* No device has the host's address, so a reply never starts as the echo does. */
    const size_t shared = heard.size < request->size ? heard.size : request->size;
    if (shared > 0 && memcmp(heard.data, request->bytes, shared) == 0) {
        heard = (Bytes){heard.data + shared, heard.size - shared};
    }
    if (heard.size == 0) {
        return CCTALK_HEARD_NOTHING;
    }
    if (heard.data[AT_DESTINATION] != CCTALK_HOST) {
        return CCTALK_HEARD_NOISE;
    }
    const size_t length = heard.size > AT_LENGTH ? heard.data[AT_LENGTH] : 0;
    if (heard.size < CCTALK_OVERHEAD + length) {
        return CCTALK_HEARD_PART;
    }
    const Seal seal = seal_of(heard, request->checksum, request->address);
    if (heard.size > CCTALK_OVERHEAD + length || heard.data[AT_SOURCE] != seal.source ||
        heard.data[heard.size - 1] != seal.last) {
        return CCTALK_HEARD_NOISE;
    }
    switch (heard.data[AT_HEADER]) {
    case CCTALK_ANSWER:
        *answer = (Bytes){heard.data + AT_DATA, length};
        return CCTALK_HEARD_ANSWER;
    case CCTALK_NAK:
        return CCTALK_HEARD_NAK;
    case CCTALK_BUSY:
        return CCTALK_HEARD_BUSY;
    default:
        return CCTALK_HEARD_NOISE;
    }
}
