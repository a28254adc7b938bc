/* One request at a time on a half-duplex line, whose adapter may echo and may be unplugged. */
#pragma once

#include "common/link/transport.h"
#include "io_board/device.h"
#include "io_board/jvs_protocol/messages.h"

/* Zeroed but for its port, it is closed. */
typedef struct JvsLine {
    Transport *port;
    bool is_open;
    bool is_waiting;
    JvsRequest request; /* the last */
    Micros deadline;
    bool heard_nonsense; /* since that request */
    JvsDecoder decoder;
    DeviceTraffic traffic;
} JvsLine;

typedef enum JvsOutcome {
    JVS_WAITING,
    JVS_ANSWERED,
    JVS_UNANSWERED,
    JVS_UNPLUGGED, /* the line is closed */
} JvsOutcome;

bool jvs_line_open(JvsLine *line, Error *error);
void jvs_line_close(JvsLine *line);

/* On an open line that is not waiting. A request that cannot be sent is just not answered. */
void jvs_line_ask(JvsLine *line, const JvsRequest *request, Micros deadline);

/* While it is waiting. It does not block. */
JvsOutcome jvs_line_listen(JvsLine *line, Micros now, JvsReply *reply);
