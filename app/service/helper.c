#include "app/service/helper.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { LINE_SIZE = 1024, FIELD_COUNT = 4, NAP_MS = 100 };

typedef struct HelperCall {
    int socket;
    HelperWatch *watch;
    HelperAnswer *answer;
    FilePath stick; /* once it is mounted */
} HelperCall;

static void give_up(HelperAnswer *answer, const char *cause)
{
    text_copy(answer->key, sizeof answer->key, "unreachable");
    text_copy(answer->detail, sizeof answer->detail, cause);
}

static bool send_line(const HelperCall *call, const char *words)
{
    const FilePath line = file_path("%s\n", words);
    return send(call->socket, line.text, strlen(line.text), MSG_NOSIGNAL) >= 0;
}

static HelperCall begin(const char *path, const char *request, HelperWatch *watch,
                        HelperAnswer *answer)
{
    *answer = (HelperAnswer){0};
    atomic_store(&watch->percent, -1);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_copy(address.sun_path, sizeof address.sun_path, path);
    const HelperCall call = {socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), watch, answer, {""}};
    if (call.socket < 0 ||
        connect(call.socket, (const struct sockaddr *)&address, sizeof address) != 0 ||
        !send_line(&call, request)) {
        give_up(answer, strerror(errno));
    }
    return call;
}

/* A line that is too long loses its end. */
static bool read_line(const HelperCall *call, char line[LINE_SIZE])
{
    size_t size = 0;
    while (!atomic_load(&call->watch->is_closing)) {
        char byte = 0;
        if (poll(&(struct pollfd){.fd = call->socket, .events = POLLIN}, 1, NAP_MS) <= 0) {
            continue;
        }
        if (read(call->socket, &byte, 1) != 1) {
            return false;
        }
        line[size] = byte;
        if (byte == '\n') {
            line[size] = '\0';
            return true;
        }
        size += size < LINE_SIZE - 1;
    }
    return false;
}

static void add_item(HelperAnswer *answer, const char *const fields[FIELD_COUNT])
{
    if (answer->item_count == HELPER_ITEM_LIMIT) {
        answer->has_more = true;
        return;
    }
    HelperItem *item = &answer->items[answer->item_count++];
    text_copy(item->kind, sizeof item->kind, fields[1]);
    text_copy(item->name, sizeof item->name, fields[2]);
    text_copy(item->detail, sizeof item->detail, fields[3]);
}

static void take_line(HelperCall *call, char *line)
{
    const char *fields[FIELD_COUNT];
    for (size_t i = 0; i < FIELD_COUNT; i++) {
        fields[i] = line ? strsep(&line, "\t") : "";
    }
    HelperAnswer *answer = call->answer;
    uint32_t percent = 0;
    if (strcmp(fields[0], "item") == 0) {
        add_item(answer, fields);
    } else if (strcmp(fields[0], "mounted") == 0) {
        call->stick = file_path("%s", fields[1]);
    } else if (strcmp(fields[0], "progress") == 0 &&
               number_read_u32(fields[1], 0, 100, &percent, NULL)) {
        atomic_store(&call->watch->percent, (int)percent);
    } else if (strcmp(fields[0], "done") == 0 || strcmp(fields[0], "failed") == 0) {
        answer->ok = strcmp(fields[0], "done") == 0;
        text_copy(answer->key, sizeof answer->key, fields[1]);
        text_copy(answer->detail, sizeof answer->detail, fields[2]);
    }
}

/* Until it has answered, or has lent a stick. */
static void listen_to(HelperCall *call)
{
    char line[LINE_SIZE];
    call->stick.text[0] = '\0';
    while (!call->answer->key[0] && !call->stick.text[0]) {
        if (read_line(call, line)) {
            take_line(call, line);
        } else {
            give_up(call->answer, "it gave no answer");
        }
    }
}

void helper_ask(const char *socket, const char *request, HelperWatch *watch, HelperAnswer *answer)
{
    HelperCall call = begin(socket, request, watch, answer);
    listen_to(&call);
    close(call.socket);
}

bool helper_write_stick(const char *socket, StickWriter write, void *context, HelperWatch *watch,
                        HelperAnswer *answer)
{
    HelperCall call = begin(socket, "lend", watch, answer);
    listen_to(&call);
    bool is_written = false;
    if (call.stick.text[0]) {
        is_written = write(context, call.stick.text);
        send_line(&call, "");
        listen_to(&call);
    }
    close(call.socket);
    return is_written && answer->ok;
}

const HelperItem *helper_find(const HelperAnswer *answer, const char *kind)
{
    for (const HelperItem *item = answer->items; item < answer->items + answer->item_count;
         item++) {
        if (strcmp(item->kind, kind) == 0) {
            return item;
        }
    }
    return NULL;
}
