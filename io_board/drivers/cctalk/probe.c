#include "io_board/drivers/cctalk/probe.h"

#include <stdio.h>

#include "common/base/memory.h"
#include "common/link/serial.h"
#include "io_board/drivers/cctalk/line.h"
#include "io_board/drivers/cctalk/search.h"

static const uint8_t ADDRESSES[] = {2, 11, 12, 13, 14, 15, 16, 17, 40, 41, 42, 43, 44, 45, 46, 47};

static const Micros PATIENCE = MILLISECONDS(80);
static const Micros LONGEST_WAIT = MILLISECONDS(10);

static CctalkHeard exchange(CctalkLine *line, const CctalkRequest *request, Bytes *answer)
{
    while (!cctalk_line_is_free(line, clock_now())) {
        if (!line->is_open) {
            return CCTALK_HEARD_NOTHING;
        }
        line->port->wait(line->port, false, LONGEST_WAIT);
    }
    cctalk_line_ask(line, request, PATIENCE, clock_now());
    CctalkHeard heard = CCTALK_HEARD_NOTHING;
    while (line->is_asking) {
        line->port->wait(line->port, false, LONGEST_WAIT);
        heard = cctalk_line_listen(line, answer, clock_now());
    }
    return heard;
}

/* With each checksum. */
static bool has_acceptor(CctalkLine *line, uint8_t address, CctalkSearch *search)
{
    DeviceState state = DEVICE_MISSING;
    for (unsigned checksum = 0; checksum <= CCTALK_CRC && state == DEVICE_MISSING; checksum++) {
        const CctalkQuestion question = cctalk_search_question(search);
        const CctalkRequest request =
            cctalk_request(address, cctalk_search_checksum(search), &question);
        Bytes answer = {0};
        const bool fits = exchange(line, &request, &answer) == CCTALK_HEARD_ANSWER &&
                          answer.size >= question.shortest && answer.size <= question.longest;
        state = cctalk_search_take(search, fits ? &answer : NULL, NULL);
    }
    return state == DEVICE_PRESENT;
}

void cctalk_probe(const char *port, FoundDevices *found)
{
    CctalkLine line = {.port = serial_port_new_prompt(port)};
    for (size_t i = 0; i < COUNT_OF(ADDRESSES); i++) {
        CctalkSearch search = {0};
        FoundDevice *device = has_acceptor(&line, ADDRESSES[i], &search)
                                  ? found_devices_add(found, "cctalk", port)
                                  : NULL;
        if (device) {
            device->role = search.takes_notes ? "notes" : "coins";
            device->key = "address";
            snprintf(device->value, sizeof device->value, "%u", ADDRESSES[i]);
            snprintf(device->about, sizeof device->about,
                     search.takes_notes ? "a ccTalk note validator at address %u"
                                        : "a ccTalk coin acceptor at address %u",
                     ADDRESSES[i]);
        }
    }
    cctalk_line_close(&line);
    line.port->destroy(line.port);
}
