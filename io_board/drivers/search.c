#include "io_board/drivers/search.h"

#include <glob.h>
#include <sys/stat.h>

#include "common/link/serial.h"
#include "common/link/usb_identity.h"
#include "io_board/drivers/drivers.h"

/* The socket's name, which outlasts a restart. Cheap adapters all have one serial number. */
static FilePath lasting_name(const char *port, dev_t device)
{
    FilePath name = file_path("%s", port);
    glob_t links = {0};
    glob("/dev/serial/by-path/*", 0, NULL, &links);
    for (size_t i = links.gl_pathc; i-- > 0;) {
        struct stat node;
        if (stat(links.gl_pathv[i], &node) == 0 && node.st_rdev == device) {
            name = file_path("%s", links.gl_pathv[i]);
        }
    }
    globfree(&links);
    return name;
}

static bool can_open(const char *path, Error *error)
{
    Transport *port = serial_port_new(path);
    const bool ok = port->open(port, error);
    if (ok) {
        port->close(port);
    }
    port->destroy(port);
    return ok;
}

static void try_port(const DeviceSearch *search, const char *port, SearchResult *result,
                     Buffer *passed)
{
    struct stat node;
    if (stat(port, &node) != 0 || named_ports_have(search->named, node.st_rdev)) {
        return;
    }
    const UsbIdentity usb = usb_identity_of("/sys", node.st_rdev);
    if (usb == USB_MEGA || usb == USB_GADGET) {
        return;
    }
    Error cause;
    if (!can_open(port, &cause)) {
        buffer_print(passed, "%s%s", passed->size > 0 ? "; " : "", cause.text);
        return;
    }
    const FilePath name = lasting_name(port, node.st_rdev);
    const size_t before = result->found.count;
    for (const Driver *const *driver = DRIVERS; *driver && result->found.count == before;
         driver++) {
        if ((*driver)->probe_port && !atomic_load(search->is_stopped)) {
            (*driver)->probe_port(name.text, &result->found);
        }
    }
}

void device_search(const DeviceSearch *search, SearchResult *result)
{
    result->found.count = 0;
    for (const Driver *const *driver = DRIVERS; *driver; driver++) {
        if ((*driver)->list_nodes) {
            (*driver)->list_nodes(search->nodes, &result->found);
        }
    }
    Buffer passed = {0};
    glob_t ports = {0};
    glob(search->ports, GLOB_BRACE, NULL, &ports);
    for (size_t i = 0; i < ports.gl_pathc; i++) {
        atomic_store(search->percent, (int)(100 * i / ports.gl_pathc));
        try_port(search, ports.gl_pathv[i], result, &passed);
    }
    globfree(&ports);
    error_write(&result->passed, "%s", buffer_text(&passed));
    buffer_free(&passed);
}
