/* Every monitor that is connected to any of the kernel's display devices. Opening one may take a
 * second, since monitors are asked for their modes. */
#pragma once

#include "common/display/kms_output.h"

enum { KMS_CARD_LIMIT = 8, KMS_OUTPUT_LIMIT = 4 };

/* It must stay where it is while it is open. */
typedef struct KmsLayout {
    int cards[KMS_CARD_LIMIT]; /* by number; negative where there is none */
    KmsOutput outputs[KMS_OUTPUT_LIMIT];
    size_t output_count;
    size_t lead;        /* the output with the best mode, which sets the frames' size and pace */
    uint64_t signature; /* of the devices and their monitors */
    bool has_plugged;   /* a monitor that is not built in */
    Error problem;      /* why there is no output */
} KmsLayout;

/* It may find no output. Many small PCs report a built-in panel that is not there, so a monitor
 * that is plugged in leads. A panel alone is no output if it gives no description (EDID), or with
 * `needs_plugged`. */
void kms_layout_open(KmsLayout *layout, bool needs_plugged);
void kms_layout_close(KmsLayout *layout);

/* Whether it should be opened anew: a device or a monitor has come, gone or changed. It is quick.
 */
bool kms_layout_is_stale(const KmsLayout *layout);

/* Returns once the leading monitor shows the frame. Another that is still busy goes without it. */
void kms_layout_show(KmsLayout *layout, const Canvas *frame);
