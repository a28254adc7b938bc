#include "io_board/drivers/usb/mapping.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/text.h"

static_assert((int)USB_COIN == (int)BUTTON_COUNT && 1 << USB_FIRE == BUTTON_FIRE &&
                  USB_CONTROL_COUNT - USB_TEST == SWITCH_COUNT,
              "the controls follow the panel's bits");

const char *const USB_PART_NAMES[] = {"sticks", "buttons", "coins", "switches"};

/* The controls that a part lists for each seat. */
typedef struct PartForm {
    unsigned first;
    unsigned count;
    const char *wanted;
} PartForm;

static const PartForm FORMS[USB_PART_COUNT] = {
    [USB_STICKS] = {0, 4, "each seat needs four inputs: left, right, up and down"},
    [USB_BUTTONS] = {USB_FIRE, 3, "each seat needs three inputs: fire, power and collect"},
    [USB_COINS] = {USB_COIN, 1, "each seat needs one input"},
    [USB_SWITCHES] = {0, SWITCH_COUNT, "it needs four inputs: test, service, tilt and door"},
};

typedef struct FileReader {
    UsbMapping *mapping;
    UsbScope scope;
} FileReader;

unsigned usb_seat_from(uint16_t seats, unsigned seat)
{
    while (seat < SEAT_LIMIT && !(seats >> seat & 1)) {
        seat++;
    }
    return seat;
}

UsbControl usb_mapping_find(const UsbMapping *mapping, UsbInput input)
{
    for (size_t i = 0; i < mapping->count; i++) {
        if (usb_input_is(mapping->bindings[i].input, input)) {
            return mapping->bindings[i].control;
        }
    }
    return USB_NO_CONTROL;
}

const UsbInput *usb_mapping_input(const UsbMapping *mapping, UsbControl control)
{
    for (size_t i = 0; i < mapping->count; i++) {
        if (mapping->bindings[i].control == control) {
            return &mapping->bindings[i].input;
        }
    }
    return NULL;
}

bool usb_mapping_add(UsbMapping *mapping, UsbInput input, UsbControl control)
{
    if (usb_mapping_find(mapping, input) != USB_NO_CONTROL) {
        return false;
    }
    assert(mapping->count < USB_BINDING_LIMIT);
    mapping->bindings[mapping->count++] = (UsbBinding){input, control};
    return true;
}

static UsbPart part_of(UsbControl control)
{
    const unsigned index = control % (unsigned)USB_SEAT_CONTROLS;
    if (control >= USB_TEST) {
        return USB_SWITCHES;
    }
    if (index == USB_COIN) {
        return USB_COINS;
    }
    return index < USB_FIRE ? USB_STICKS : USB_BUTTONS;
}

void usb_mapping_offer(UsbMapping *mapping, UsbInput input, UsbControl control)
{
    if (!mapping->has_part[part_of(control)]) {
        usb_mapping_add(mapping, input, control);
    }
}

static bool read_input(UsbMapping *mapping, const char *word, UsbControl control, UsbScope scope,
                       Error *error)
{
    UsbInput input;
    if (text_is(word, "none")) {
        return true;
    }
    if (!usb_input_read(word, &input, error)) {
        return false;
    }
    if (input.encoder >= scope.encoder_count) {
        return error_set(error, "'%s' is of encoder %d, and 'port' gives only %zu", word,
                         input.encoder + 1, scope.encoder_count);
    }
    return usb_mapping_add(mapping, input, control) ||
           error_set(error, "'%s' is given to two controls", word);
}

static bool read_seat(UsbMapping *mapping, PartForm form, unsigned seat, char *words,
                      UsbScope scope, Error *error)
{
    if (text_is(text_trim(words), "none")) {
        return true;
    }
    for (unsigned i = 0; i < form.count; i++) {
        const char *word = text_next_word(&words);
        if (!word) {
            return error_set(error, "%s", form.wanted);
        }
        if (!read_input(mapping, word, usb_control(seat, form.first + i), scope, error)) {
            return false;
        }
    }
    return !text_next_word(&words) || error_set(error, "%s", form.wanted);
}

static bool read_seats(UsbMapping *mapping, PartForm form, char *list, UsbScope scope, Error *error)
{
    for (unsigned seat = 0; list; seat++) {
        seat = usb_seat_from(scope.seats, seat);
        if (seat == SEAT_LIMIT) {
            return error_set(error, "it lists more seats than the device serves");
        }
        if (!read_seat(mapping, form, seat, strsep(&list, ","), scope, error)) {
            return false;
        }
    }
    return true;
}

bool usb_mapping_read_part(UsbMapping *mapping, UsbPart part, const char *value, UsbScope scope,
                           Error *error)
{
    if (mapping->has_part[part]) {
        return error_set(error, "it is given twice");
    }
    mapping->has_part[part] = true;
    char *text = text_fold(memory_copy_string(value));
    const bool ok = part == USB_SWITCHES
                        ? read_seat(mapping, FORMS[part], SEAT_LIMIT, text, scope, error)
                        : read_seats(mapping, FORMS[part], text, scope, error);
    free(text);
    return ok;
}

static bool take_entry(void *context, const IniEntry *entry, Error *error)
{
    const FileReader *reader = context;
    size_t part = 0;
    if (!entry->key) {
        return error_set(error, "this file has no sections");
    }
    return text_choose(entry->key, USB_PART_NAMES, USB_PART_COUNT, &part, error) &&
           usb_mapping_read_part(reader->mapping, (UsbPart)part, entry->value, reader->scope,
                                 error);
}

bool usb_mapping_read(UsbMapping *mapping, const char *name, Bytes content, UsbScope scope,
                      Error *error)
{
    *mapping = (UsbMapping){0};
    if (!ini_read(name, content, take_entry, &(FileReader){mapping, scope}, error)) {
        return false;
    }
    /* With a part of the usual layout in its place, a player's button might be a coin. */
    for (size_t part = 0; part < USB_PART_COUNT; part++) {
        if (!mapping->has_part[part]) {
            return error_set(error, "%s: it needs the key '%s'", name, USB_PART_NAMES[part]);
        }
    }
    return true;
}

static void write_seat(const UsbMapping *mapping, PartForm form, unsigned seat, Buffer *out)
{
    for (unsigned i = 0; i < form.count; i++) {
        const UsbInput *input = usb_mapping_input(mapping, usb_control(seat, form.first + i));
        const UsbInputName name = input ? usb_input_name(*input) : (UsbInputName){"none"};
        buffer_print(out, " %s", name.text);
    }
}

void usb_mapping_write(const UsbMapping *mapping, uint16_t seats, Buffer *out)
{
    /* Seats that were skipped at the end are left out, so that the device may give them up. */
    unsigned last = usb_seat_from(seats, 0);
    for (size_t i = 0; i < mapping->count; i++) {
        const unsigned seat = mapping->bindings[i].control / (unsigned)USB_SEAT_CONTROLS;
        last = seat > last && seat < SEAT_LIMIT ? seat : last;
    }
    for (size_t part = 0; part < USB_SWITCHES; part++) {
        buffer_print(out, "%s =", USB_PART_NAMES[part]);
        for (unsigned seat = 0; (seat = usb_seat_from(seats, seat)) <= last; seat++) {
            write_seat(mapping, FORMS[part], seat, out);
            buffer_print(out, "%c", seat < last ? ',' : '\n');
        }
    }
    buffer_print(out, "%s =", USB_PART_NAMES[USB_SWITCHES]);
    write_seat(mapping, FORMS[USB_SWITCHES], SEAT_LIMIT, out);
    buffer_print(out, "\n");
}
