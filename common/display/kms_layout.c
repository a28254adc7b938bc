#include "common/display/kms_layout.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

#include "common/base/file.h"
#include "common/base/hash.h"

/* A device that takes longer has hung. */
static const Micros FLIP_LIMIT = SECONDS(3);

static FilePath card_path(size_t number)
{
    return file_path("/dev/dri/card%zu", number);
}

/* The kernel gives a new description (EDID) a new number, and marks a link that needs its mode set
 * again. So one monitor that is quickly put in another's place shows too. */
static void sign_connector(int card, const drmModeConnector *connector, Hash *hash)
{
    hash_add(hash, (uint64_t)connector->connector_id << 32 | connector->connection);
    hash_add(hash, (uint64_t)connector->count_modes);
    for (int i = 0; i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, connector->props[i]);
        if (property &&
            (strcmp(property->name, "EDID") == 0 || strcmp(property->name, "link-status") == 0)) {
            hash_add(hash, connector->prop_values[i]);
        }
        drmModeFreeProperty(property);
    }
}

/* From what the kernel knows already. It asks no monitor. */
static uint64_t signature_of(const KmsLayout *layout)
{
    Hash hash = {0};
    for (size_t number = 0; number < KMS_CARD_LIMIT; number++) {
        const int card = layout->cards[number];
        hash_add(&hash, access(card_path(number).text, R_OK | W_OK) == 0);
        drmModeRes *resources = card >= 0 ? drmModeGetResources(card) : NULL;
        for (int i = 0; resources && i < resources->count_connectors; i++) {
            drmModeConnector *connector =
                drmModeGetConnectorCurrent(card, resources->connectors[i]);
            if (connector) {
                sign_connector(card, connector, &hash);
            }
            drmModeFreeConnector(connector);
        }
        drmModeFreeResources(resources);
    }
    return hash.value;
}

/* One that the connector can use, and that no earlier output has; or 0. */
static uint32_t free_crtc(const KmsLayout *layout, int card, const drmModeRes *resources,
                          const drmModeConnector *connector)
{
    const uint32_t possible = drmModeConnectorGetPossibleCrtcs(card, connector);
    for (int i = 0; i < resources->count_crtcs; i++) {
        bool is_free = possible >> i & 1;
        for (size_t other = 0; other < layout->output_count; other++) {
            is_free &= layout->outputs[other].card != card ||
                       layout->outputs[other].crtc != resources->crtcs[i];
        }
        if (is_free) {
            return resources->crtcs[i];
        }
    }
    return 0;
}

static bool is_built_in(const drmModeConnector *connector)
{
    const uint32_t type = connector->connector_type;
    return type == DRM_MODE_CONNECTOR_LVDS || type == DRM_MODE_CONNECTOR_eDP ||
           type == DRM_MODE_CONNECTOR_DSI;
}

static bool has_description(int card, const drmModeConnector *connector)
{
    bool found = false;
    for (int i = 0; i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(card, connector->props[i]);
        found |= property && strcmp(property->name, "EDID") == 0 && connector->prop_values[i] != 0;
        drmModeFreeProperty(property);
    }
    return found;
}

static void add_output(KmsLayout *layout, int card, const drmModeRes *resources,
                       const drmModeConnector *connector)
{
    if (is_built_in(connector) && !layout->has_plugged && !has_description(card, connector)) {
        error_write(&layout->problem, "no monitor is connected, and no built-in panel answers");
        return;
    }
    const drmModeModeInfo *mode = kms_mode_choose(connector->modes, (size_t)connector->count_modes);
    const uint32_t crtc = mode ? free_crtc(layout, card, resources, connector) : 0;
    if (crtc == 0 || layout->output_count == KMS_OUTPUT_LIMIT) {
        return;
    }
    KmsOutput *output = &layout->outputs[layout->output_count];
    *output = (KmsOutput){card, connector->connector_id, crtc, .mode = *mode};
    const char *kind = drmModeGetConnectorTypeName(connector->connector_type);
    snprintf(output->name, sizeof output->name, "%s-%u", kind ? kind : "Unknown",
             connector->connector_type_id);
    if (!kms_output_open(output, &layout->problem)) {
        kms_output_close(output);
        return;
    }
    layout->has_plugged |= !is_built_in(connector);
    const bool may_lead = !is_built_in(connector) || !layout->has_plugged;
    if (may_lead && kms_mode_is_better(mode, &layout->outputs[layout->lead].mode)) {
        layout->lead = layout->output_count;
    }
    layout->output_count++;
}

static void add_outputs(KmsLayout *layout, drmModeConnection wanted, bool built_in)
{
    for (size_t number = 0; number < KMS_CARD_LIMIT; number++) {
        const int card = layout->cards[number];
        drmModeRes *resources = card >= 0 ? drmModeGetResources(card) : NULL;
        for (int i = 0; resources && i < resources->count_connectors; i++) {
            drmModeConnector *connector = drmModeGetConnector(card, resources->connectors[i]);
            if (connector && connector->connection == wanted &&
                is_built_in(connector) == built_in) {
                add_output(layout, card, resources, connector);
            }
            drmModeFreeConnector(connector);
        }
        drmModeFreeResources(resources);
    }
}

/* What the console left running would go on showing it, and may hold what an output needs. */
static void switch_all_off(int card)
{
    drmModeRes *resources = drmModeGetResources(card);
    for (int i = 0; resources && i < resources->count_crtcs; i++) {
        drmModeSetCrtc(card, resources->crtcs[i], 0, 0, 0, NULL, 0, NULL);
    }
    drmModeFreeResources(resources);
}

void kms_layout_open(KmsLayout *layout, bool needs_plugged)
{
    *layout = (KmsLayout){.problem = {"the kernel has no display device"}};
    bool has_card = false;
    for (size_t number = 0; number < KMS_CARD_LIMIT; number++) {
        const FilePath path = card_path(number);
        const int card = layout->cards[number] = open(path.text, O_RDWR | O_CLOEXEC | O_NONBLOCK);
        if (card >= 0) {
            switch_all_off(card);
            has_card = true;
        } else if (errno != ENOENT) {
            error_write(&layout->problem, "%s: cannot open: %s", path.text, strerror(errno));
        }
    }
    if (has_card) {
        error_write(&layout->problem, "no monitor is connected");
    }
    add_outputs(layout, DRM_MODE_CONNECTED, false);
    /* An analogue output may be unable to tell, and is tried only for want of another. */
    if (layout->output_count == 0) {
        add_outputs(layout, DRM_MODE_UNKNOWNCONNECTION, false);
    }
    if (layout->output_count > 0 || !needs_plugged) {
        add_outputs(layout, DRM_MODE_CONNECTED, true);
    }
    layout->signature = signature_of(layout);
}

void kms_layout_close(KmsLayout *layout)
{
    while (layout->output_count > 0) {
        kms_output_close(&layout->outputs[--layout->output_count]);
    }
    for (size_t number = 0; number < KMS_CARD_LIMIT; number++) {
        if (layout->cards[number] >= 0) {
            close(layout->cards[number]);
        }
    }
}

/* To set all up again for any output that fails would blank the good one over and over. */
bool kms_layout_is_stale(const KmsLayout *layout)
{
    return layout->outputs[layout->lead].has_failed || signature_of(layout) != layout->signature;
}

static void await_flips(const KmsLayout *layout, int timeout_ms)
{
    struct pollfd cards[KMS_CARD_LIMIT];
    for (size_t number = 0; number < KMS_CARD_LIMIT; number++) {
        cards[number] = (struct pollfd){.fd = layout->cards[number], .events = POLLIN};
    }
    poll(cards, KMS_CARD_LIMIT, timeout_ms);
    for (size_t number = 0; number < KMS_CARD_LIMIT; number++) {
        if (cards[number].revents & POLLIN) {
            kms_read_flips(cards[number].fd);
        }
    }
}

static bool has_hung(const KmsOutput *output)
{
    return output->is_flipping && clock_now() - output->flip_began > FLIP_LIMIT;
}

void kms_layout_show(KmsLayout *layout, const Canvas *frame)
{
    await_flips(layout, 0);
    for (size_t i = 0; i < layout->output_count; i++) {
        KmsOutput *output = &layout->outputs[(layout->lead + i) % layout->output_count];
        if (!output->has_failed) {
            output->has_failed = output->is_flipping ? has_hung(output)
                                                     : !kms_output_show(output, frame, clock_now());
        }
    }
    const KmsOutput *lead = &layout->outputs[layout->lead];
    while (lead->is_flipping && !has_hung(lead)) {
        await_flips(layout, 100);
    }
}
