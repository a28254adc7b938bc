#include "tools/diag/monitor.h"

#include <errno.h>
#include <string.h>

#include "common/link/crc32.h"
#include "tools/diag/describe.h"

void monitor_init(Monitor *monitor, BoardKind kind)
{
    *monitor = (Monitor){.kind = kind};
    for (size_t side = 0; side < 2; side++) {
        frame_decoder_init(&monitor->decoders[side], monitor->rooms[side],
                           sizeof monitor->rooms[0]);
    }
}

/* Takes `bytes` over. */
static void save(Monitor *monitor, Buffer *bytes)
{
    monitor->saved += bytes->size;
    if (monitor->saved > CAPTURE_SIZE_LIMIT) {
        error_write(&monitor->problem, "%s: the capture ended at its limit of %d MiB",
                    monitor->path.text, CAPTURE_SIZE_LIMIT >> 20);
    } else if (fwrite(bytes->data, bytes->size, 1, monitor->file) != 1 ||
               fflush(monitor->file) != 0) {
        error_write(&monitor->problem, "%s: %s", monitor->path.text, strerror(errno));
    }
    buffer_free(bytes);
}

bool monitor_start_saving(Monitor *monitor, const char *path, Error *error)
{
    /* "x" refuses a file that is there already. */
    monitor->file = fopen(path, "wxe");
    if (!monitor->file) {
        return error_set(error, "%s: cannot make a new capture: %s", path, strerror(errno));
    }
    monitor->path = file_path("%s", path);
    monitor->saving_since = monitor->time;
    monitor->saved = 0;
    Buffer head = {0};
    capture_add_head(&head, (CaptureHead){monitor->kind, clock_wall_seconds()});
    save(monitor, &head);
    return true;
}

bool monitor_stop_saving(Monitor *monitor, Error *error)
{
    if (monitor->file && fclose(monitor->file) != 0) {
        error_write(&monitor->problem, "%s: %s", monitor->path.text, strerror(errno));
    }
    const bool ok = !monitor->problem.text[0] || error_set(error, "%s", monitor->problem.text);
    monitor->file = NULL;
    monitor->problem.text[0] = '\0';
    return ok;
}

static void show_frame(Monitor *monitor, bool from_board, const LinkFrame *frame)
{
    Buffer fields = {0};
    MonitorLine line = {monitor->time, from_board, .sequence = frame->sequence,
                        .name = describe_frame(monitor->kind, frame, &fields)};
    snprintf(line.fields, sizeof line.fields, "%s", buffer_text(&fields) + (fields.size > 0));
    buffer_free(&fields);
    /* Most frames repeat the last of their type, and would drown the rest. */
    const uint32_t fields_crc =
        crc32_add(0, (Bytes){(const uint8_t *)line.fields, sizeof line.fields});
    if (monitor->all || fields_crc != monitor->last_fields_crc[frame->type]) {
        monitor->sink(monitor->context, &line);
    }
    monitor->last_fields_crc[frame->type] = fields_crc;
}

void monitor_take(void *context, bool from_board, Bytes bytes)
{
    Monitor *monitor = context;
    if (monitor->file && !monitor->problem.text[0]) {
        Buffer record = {0};
        capture_add_record(
            &record, (CaptureRecord){monitor->time - monitor->saving_since, from_board, bytes});
        save(monitor, &record);
    }
    while (monitor->sink && bytes.size > 0) {
        LinkFrame frame;
        const FrameResult result =
            frame_decode_some(&monitor->decoders[from_board], &bytes, &frame);
        if (result == FRAME_READY) {
            show_frame(monitor, from_board, &frame);
        } else if (result == FRAME_DAMAGED || result == FRAME_OTHER_VERSION) {
            monitor->sink(monitor->context,
                          &(MonitorLine){monitor->time, from_board, true, -1,
                                         result == FRAME_DAMAGED ? "DAMAGED" : "OTHER VERSION",
                                         ""});
        }
    }
}

void monitor_format(const MonitorLine *line, char *out, size_t size)
{
    snprintf(out, size, "%8.3f %s %-*s%s", (double)line->time / 1e6,
             line->from_board ? "board" : "host ", line->fields[0] ? 14 : 0, line->name,
             line->fields);
}
