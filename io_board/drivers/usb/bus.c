#include "io_board/drivers/usb/bus.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/text.h"
#include "common/base/worker.h"
#include "io_board/drivers/usb/encoders.h"

/* Input ends the wait at once, so it bounds only how soon a request or a stop is seen. */
enum { WAIT_MS = 25 };

static const Micros SEARCH_PERIOD = MILLISECONDS(250);

struct UsbBus {
    UsbConfig config;
    Mailbox *requests;
    Mailbox *reports;
    Worker *worker;

    /* The rest is the thread's alone. */
    UsbEncoders encoders;
    UsbShape shapes[USB_ENCODER_LIMIT]; /* when they were last all there */
    UsbMapping learnt;
    Micros next_search;
    UsbDetails details;
};

static bool is_learning(const UsbBus *bus)
{
    return bus->details.request.task == USB_LEARN && bus->details.outcome == USB_BUSY;
}

static void take_edge(void *context, UsbEdge edge)
{
    UsbBus *bus = context;
    UsbDetails *details = &bus->details;
    if (edge.down && !edge.was_found) {
        details->last_pressed = edge.input;
    }
    if (is_learning(bus)) {
        usb_lesson_take(&details->lesson, edge);
    } else {
        usb_panel_take(&details->panel, &details->mapping, edge);
    }
}

static void list_ports(UsbBus *bus)
{
    Buffer ports = {0};
    for (size_t i = 0; i < bus->config.scope.encoder_count; i++) {
        buffer_print(&ports, "%s%s", i > 0 ? " " : "", usb_encoders_port(&bus->encoders, i));
    }
    text_copy(bus->details.ports, sizeof bus->details.ports, buffer_text(&ports));
    buffer_free(&ports);
}

/* After any change of the encoders or the mapping. While one encoder is away the others keep their
 * seats, and their coins are counted. */
static void remap(UsbBus *bus)
{
    UsbDetails *details = &bus->details;
    const UsbConfig *config = &bus->config;
    for (size_t i = 0; bus->encoders.is_present && i < config->scope.encoder_count; i++) {
        bus->shapes[i] = usb_encoders_shape(&bus->encoders, i);
    }
    list_ports(bus);
    details->must_learn = config->must_learn && !details->is_learnt;
    if (details->is_learnt) {
        details->mapping = bus->learnt;
    } else if (details->must_learn) {
        details->mapping = (UsbMapping){0};
    } else {
        details->mapping = config->given;
        usb_layout_fill(&details->mapping, bus->shapes, config->scope);
    }
    usb_panel_let_go(&details->panel);
    usb_encoders_recall(&bus->encoders, clock_now());
}

static void end_task(UsbBus *bus, UsbOutcome outcome)
{
    bus->details.outcome = outcome;
    remap(bus);
}

static void begin_task(UsbBus *bus, UsbRequest request)
{
    UsbDetails *details = &bus->details;
    details->request = request;
    details->outcome = USB_BUSY;
    if (request.task == USB_LEARN) {
        usb_lesson_begin(&details->lesson, details->seats, request.needs_test_switch, clock_now());
        usb_panel_let_go(&details->panel);
    } else if (usb_learnt_forget(&bus->config, &details->failure)) {
        details->is_learnt = false;
        end_task(bus, USB_DONE);
    } else {
        end_task(bus, USB_FAILED);
    }
}

static void take_request(UsbBus *bus)
{
    UsbRequest request;
    if (!mailbox_take(bus->requests, &request)) {
        return;
    }
    if (request.task == USB_NO_TASK && is_learning(bus)) {
        end_task(bus, USB_GIVEN_UP);
    } else if (request.task != USB_NO_TASK && request.number != bus->details.request.number) {
        begin_task(bus, request);
    }
}

static void keep_lesson(UsbBus *bus)
{
    UsbDetails *details = &bus->details;
    UsbMapping mapping = details->lesson.mapping;
    const bool is_saved = usb_learnt_save(&bus->config, &mapping, &details->failure);
    if (is_saved) {
        bus->learnt = mapping;
        details->is_learnt = true;
    }
    end_task(bus, is_saved ? USB_DONE : USB_FAILED);
}

static void follow_lesson(UsbBus *bus)
{
    UsbLesson *lesson = &bus->details.lesson;
    usb_lesson_pass_time(lesson, clock_now());
    if (lesson->stage == USB_LESSON_AGREED) {
        keep_lesson(bus);
    } else if (lesson->stage == USB_LESSON_ABANDONED || !bus->encoders.is_present) {
        end_task(bus, USB_GIVEN_UP);
    }
}

static void report(UsbBus *bus)
{
    usb_panel_pass_time(&bus->details.panel, clock_now());
    bus->details.present = bus->encoders.is_present;
    bus->details.problem = bus->encoders.problem;
    bus->details.traffic = bus->encoders.traffic;
    mailbox_post(bus->reports, &bus->details);
}

static void turn(void *context)
{
    UsbBus *bus = context;
    take_request(bus);
    if (usb_encoders_listen(&bus->encoders, WAIT_MS)) {
        remap(bus);
    }
    if (is_learning(bus)) {
        follow_lesson(bus);
    }
    /* Before the search, which takes a while if it has a new node to open. */
    report(bus);
    if (clock_now() >= bus->next_search) {
        if (usb_encoders_search(&bus->encoders)) {
            remap(bus);
        }
        bus->next_search = clock_now() + SEARCH_PERIOD;
    }
}

static bool read_mapping(UsbBus *bus, const DeviceConfig *device, const char *data_dir,
                         Error *error)
{
    if (!usb_config_read(&bus->config, device, data_dir, error)) {
        return false;
    }
    bus->details.is_learnt = usb_learnt_exists(&bus->config);
    return !bus->details.is_learnt || usb_learnt_load(&bus->config, &bus->learnt, error) ||
           error_wrap(error, "mend or delete what the menu has learnt");
}

UsbBus *usb_bus_open(const DeviceConfig *device, const char *data_dir, Error *error)
{
    UsbBus *bus = memory_new(1, sizeof *bus);
    if (!read_mapping(bus, device, data_dir, error)) {
        free(bus);
        return NULL;
    }
    bus->details.seats = device->seats;
    bus->encoders.config = &bus->config;
    bus->encoders.handler = take_edge;
    bus->encoders.context = bus;
    error_write(&bus->encoders.problem, "looking for the encoders");
    bus->requests = mailbox_new(sizeof(UsbRequest));
    bus->reports = mailbox_new(sizeof(UsbDetails));
    remap(bus);
    report(bus);
    bus->worker = worker_start("usb encoders", turn, bus);
    return bus;
}

void usb_bus_close(UsbBus *bus)
{
    worker_stop(bus->worker);
    usb_encoders_release(&bus->encoders);
    mailbox_free(bus->requests);
    mailbox_free(bus->reports);
    free(bus);
}

void usb_bus_request(UsbBus *bus, UsbRequest request)
{
    mailbox_post(bus->requests, &request);
}

void usb_bus_read(UsbBus *bus, UsbDetails *details)
{
    mailbox_take(bus->reports, details);
}
