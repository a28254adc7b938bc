/* Reads all of one slot, and checks each block against the index that the publisher signed. A block
 * here is a chunk of the pack. It takes no secret, and holds about a megabyte at a time. */
#pragma once

#include "assets_packer/format/index.h"
#include "common/link/finding.h"
#include "crypto_board/host/admin_client.h"

typedef enum SlotScanState {
    SCAN_UNBEGUN,
    SCAN_HEADER,
    SCAN_HEAD,
    SCAN_BLOCKS,
    SCAN_DONE,
    SCAN_FAILED,
} SlotScanState;

typedef struct SlotScan {
    SlotScanState state;
    uint8_t slot;
    uint32_t size;
    uint32_t offset; /* of the read under way: all before it is checked */
    PublicKey publisher;
    PackIndex index; /* only while it reads blocks */
    uint32_t block_count;
    uint32_t next_block;
    uint32_t bad_count;
    uint32_t first_bad; /* its offset */
    Error problem;      /* once failed */
} SlotScan;

/* The client must have the board's status, and is the scan's until that has ended. */
SlotScan slot_scan_begin(AdminClient *client, uint8_t slot);

/* Call it after each admin_client_run(). False once it has ended. */
bool slot_scan_step(SlotScan *scan, AdminClient *client);

/* Frees what a scan that has not ended holds. */
void slot_scan_abandon(SlotScan *scan);

/* The check "blocks". */
void slot_scan_judge(const SlotScan *scan, bool active, Findings *findings);
