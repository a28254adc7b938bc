#include "common/link/port_search.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "common/base/memory.h"
#include "common/link/frame.h"
#include "common/link/serial.h"
#include "common/link/usb_identity.h"

enum { MET_PORT_LIMIT = 16, HEARD_PAYLOAD_LIMIT = 128 };

typedef enum Owner { OWNER_UNKNOWN, OWNER_BOARD, OWNER_OTHER_BOARD } Owner;

/* What a port's own frames have shown. A device that is plugged in anew gets a new node. */
typedef struct MetPort {
    struct stat node;
    Owner owner;
} MetPort;

typedef struct Search {
    Transport transport;
    BoardKind kind;
    bool takes_any_identity;
    FilePath pattern;
    FilePath sysfs;
    NamedPorts named;
    MetPort met[MET_PORT_LIMIT];
    size_t met_count; /* the oldest makes way */

    FilePath path;   /* of the port that is open, or was last tried */
    Transport *port; /* while it is open, as are the rest */
    struct stat node;
    bool only_listens;
    bool has_named_itself;
    FrameDecoder decoder;
    uint8_t decoded[FRAME_DECODED_SIZE(HEARD_PAYLOAD_LIMIT)];
} Search;

static MetPort *find_met(Search *search)
{
    const struct stat *node = &search->node;
    for (MetPort *met = search->met; met < search->met + MET_PORT_LIMIT; met++) {
        if (met->owner != OWNER_UNKNOWN && met->node.st_rdev == node->st_rdev &&
            met->node.st_ino == node->st_ino && met->node.st_ctim.tv_sec == node->st_ctim.tv_sec &&
            met->node.st_ctim.tv_nsec == node->st_ctim.tv_nsec) {
            return met;
        }
    }
    return NULL;
}

static void remember(Search *search, Owner owner)
{
    MetPort *met = find_met(search);
    met = met ? met : &search->met[search->met_count++ % MET_PORT_LIMIT];
    *met = (MetPort){search->node, owner};
}

void named_ports_add(NamedPorts *named, const char *port)
{
    if (strchr(port, '/')) {
        named->paths[named->count++] = file_path("%s", port);
    }
}

bool named_ports_have(const NamedPorts *named, dev_t device)
{
    for (size_t i = 0; i < named->count; i++) {
        struct stat node;
        if (stat(named->paths[i].text, &node) == 0 && S_ISCHR(node.st_mode) &&
            node.st_rdev == device) {
            return true;
        }
    }
    return false;
}

/* NULL if the port may be opened. */
static const char *reason_to_pass(Search *search)
{
    const MetPort *met = find_met(search);
    const UsbIdentity usb = usb_identity_of(search->sysfs.text, search->node.st_rdev);
    const bool fits = usb != USB_UNKNOWN && (usb == USB_GADGET) == (search->kind == BOARD_CRYPTO);
    /* An IO board speaks unasked, so a port that could be anything need not be written to. */
    search->only_listens = usb == USB_BRIDGE && !met;
    if (named_ports_have(&search->named, search->node.st_rdev)) {
        return "the configuration gives it to another device";
    }
    if (met && met->owner == OWNER_OTHER_BOARD) {
        return "it is the other board's";
    }
    if (!fits && (usb != USB_UNKNOWN || !search->takes_any_identity)) {
        return "its USB identity does not fit";
    }
    return NULL;
}

static bool open_path(Search *search, Error *error)
{
    const char *path = search->path.text;
    search->node = (struct stat){0};
    const char *reason = stat(path, &search->node) == 0 ? reason_to_pass(search) : NULL;
    if (reason) {
        return error_set(error, "%s: %s", path, reason);
    }
    search->port = serial_port_new(path);
    if (!search->port->open(search->port, error)) {
        search->port->destroy(search->port);
        return false;
    }
    search->has_named_itself = false;
    frame_decoder_init(&search->decoder, search->decoded, sizeof search->decoded);
    return true;
}

static bool search_open(Transport *self, Error *error)
{
    Search *search = (Search *)self;
    glob_t found = {0};
    glob(search->pattern.text, GLOB_BRACE, NULL, &found);
    /* It goes on from the port that was tried last, so that each gets its turn. */
    size_t first = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        if (strcmp(found.gl_pathv[i], search->path.text) == 0) {
            first = i + 1;
        }
    }
    bool ok = false;
    Buffer causes = {0};
    for (size_t i = 0; !ok && i < found.gl_pathc; i++) {
        search->path = file_path("%s", found.gl_pathv[(first + i) % found.gl_pathc]);
        Error cause;
        ok = open_path(search, &cause);
        if (!ok) {
            buffer_print(&causes, "; %s", cause.text);
        }
    }
    if (!ok) {
        error_write(error, "%s: no %sport matches%s", search->pattern.text,
                    found.gl_pathc > 0 ? "free " : "", buffer_text(&causes));
    }
    buffer_free(&causes);
    globfree(&found);
    return ok;
}

static void search_close(Transport *self)
{
    Transport *port = ((Search *)self)->port;
    port->close(port);
    port->destroy(port);
}

static void overhear(Search *search, Bytes bytes)
{
    while (bytes.size > 0 && !search->has_named_itself) {
        LinkFrame frame;
        BoardIdentity identity;
        const FrameResult result = frame_decode_some(&search->decoder, &bytes, &frame);
        search->only_listens &= result != FRAME_READY && result != FRAME_OTHER_VERSION;
        if (result == FRAME_READY && frame.type == FRAME_IDENTITY &&
            identity_read(frame.payload, &identity)) {
            search->has_named_itself = true;
            remember(search, identity.kind == search->kind ? OWNER_BOARD : OWNER_OTHER_BOARD);
        }
    }
}

static ptrdiff_t search_read(Transport *self, uint8_t *out, size_t capacity)
{
    Search *search = (Search *)self;
    const ptrdiff_t count = search->port->read(search->port, out, capacity);
    if (count > 0) {
        overhear(search, (Bytes){out, (size_t)count});
    }
    return count;
}

static ptrdiff_t search_write(Transport *self, Bytes bytes)
{
    Search *search = (Search *)self;
    return search->only_listens ? (ptrdiff_t)bytes.size : search->port->write(search->port, bytes);
}

static void search_wait(Transport *self, bool writing, Micros timeout)
{
    Transport *port = ((Search *)self)->port;
    port->wait(port, writing, timeout);
}

static const char *search_name(const Transport *self)
{
    return ((const Search *)self)->path.text;
}

static void search_destroy(Transport *self)
{
    free(self);
}

static bool search_set_baud(Transport *self, uint32_t baud)
{
    Search *search = (Search *)self;
    return !search->only_listens && search->port->set_baud(search->port, baud);
}

Transport *port_search_new(const PortSearch *wanted)
{
    Search *search = memory_new(1, sizeof *search);
    search->transport = (Transport){search_open, search_close, search_read,    search_write,
                                    search_wait, search_name,  search_destroy, search_set_baud};
    search->kind = wanted->kind;
    search->takes_any_identity = wanted->takes_any_identity;
    search->path = search->pattern = file_path("%s", wanted->pattern);
    search->sysfs = file_path("%s", wanted->sysfs ? wanted->sysfs : "/sys");
    if (wanted->named) {
        search->named = *wanted->named;
    }
    return &search->transport;
}

Transport *port_find_new(BoardKind kind, const char *port, const char *pattern,
                         const NamedPorts *named)
{
    if (strcasecmp(port, "auto") != 0) {
        return serial_port_new(port);
    }
    return port_search_new(&(PortSearch){
        kind, pattern, named, .takes_any_identity = strcmp(pattern, SERIAL_USB_PORTS) != 0});
}
