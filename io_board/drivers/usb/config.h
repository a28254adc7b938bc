/* The keys of a [device] of the kind usb, and the file that keeps what the menu has learnt. */
#pragma once

#include "common/base/file.h"
#include "io_board/device_config.h"
#include "io_board/drivers/usb/mapping.h"

enum { USB_PORT_SIZE = 64 };

typedef struct UsbConfig {
    const char *nodes;                            /* a glob */
    char ports[USB_ENCODER_LIMIT][USB_PORT_SIZE]; /* for auto, one that is empty */
    UsbScope scope;
    bool must_learn; /* nothing works until a mapping has been learnt */
    UsbMapping given;
    FilePath learnt_file; /* empty if there is no place for one */
} UsbConfig;

extern const char *const USB_KEYS[];

bool usb_config_check_key(const char *key, const char *value, Error *error);
bool usb_config_check_beside(const DeviceConfig *device, const DeviceConfig *earlier, Error *error);

/* `device` must outlast it, and `data_dir` may be NULL. */
bool usb_config_read(UsbConfig *config, const DeviceConfig *device, const char *data_dir,
                     Error *error);

bool usb_learnt_exists(const UsbConfig *config);
bool usb_learnt_load(const UsbConfig *config, UsbMapping *mapping, Error *error);

/* Afterwards the mapping is as a later start will load it. */
bool usb_learnt_save(const UsbConfig *config, UsbMapping *mapping, Error *error);
bool usb_learnt_forget(const UsbConfig *config, Error *error);
