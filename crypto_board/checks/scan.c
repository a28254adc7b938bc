#include "crypto_board/checks/scan.h"

#include "crypto_board/checks/findings.h"

/* Enough to keep the line full, and little enough to hash within a frame. */
enum { READ_AT_ONCE = 1 << 19 };

SlotScan slot_scan_begin(AdminClient *client, uint8_t slot)
{
    const BoardStatus *board = admin_client_board(client);
    admin_client_read(client, slot, 0, PACK_HEADER_SIZE);
    return (SlotScan){SCAN_HEADER, slot, board->slots[slot].size, .publisher = board->publisher};
}

void slot_scan_abandon(SlotScan *scan)
{
    pack_index_free(&scan->index);
    scan->index = (PackIndex){0};
}

/* Asks for the next stretch of whole blocks, or ends the scan if there are no more. */
static void read_blocks(SlotScan *scan, AdminClient *client)
{
    if (scan->next_block == scan->block_count) {
        scan->offset = scan->size;
        scan->state = SCAN_DONE;
        return;
    }
    const PackChunk *chunks = scan->index.chunks;
    uint32_t size = 0;
    for (uint32_t i = scan->next_block; i < scan->block_count && size < READ_AT_ONCE; i++) {
        size += chunks[i].size;
    }
    scan->offset = chunks[scan->next_block].offset;
    scan->state = SCAN_BLOCKS;
    admin_client_read(client, scan->slot, scan->offset, size);
}

static void check_blocks(SlotScan *scan, Bytes bytes)
{
    for (size_t at = 0; at < bytes.size; scan->next_block++) {
        const PackChunk *chunk = &scan->index.chunks[scan->next_block];
        if (!pack_index_check_chunk(&scan->index, scan->next_block, bytes.data + at, NULL) &&
            scan->bad_count++ == 0) {
            scan->first_bad = chunk->offset;
        }
        at += chunk->size;
    }
}

/* The header gives the head's size, and the head gives the place and digest of every block. */
static bool take(SlotScan *scan, AdminClient *client, Bytes bytes)
{
    if (scan->state == SCAN_HEADER) {
        size_t head_size = 0;
        if (!pack_head_size(bytes, scan->size, &head_size, &scan->problem)) {
            return false;
        }
        admin_client_read(client, scan->slot, 0, (uint32_t)head_size);
        scan->state = SCAN_HEAD;
        return true;
    }
    if (scan->state == SCAN_BLOCKS) {
        check_blocks(scan, bytes);
    } else if (pack_index_read(&scan->index, bytes, scan->size, &scan->publisher, &scan->problem)) {
        scan->block_count = scan->index.chunk_count;
    } else {
        scan->index = (PackIndex){0};
        return false;
    }
    read_blocks(scan, client);
    return true;
}

bool slot_scan_step(SlotScan *scan, AdminClient *client)
{
    const AdminProgress *progress = admin_client_progress(client);
    if (progress->state == ADMIN_JOB_FAILED) {
        scan->problem = progress->error;
        scan->state = SCAN_FAILED;
    } else if (progress->state == ADMIN_JOB_DONE &&
               !take(scan, client, admin_client_bytes(client))) {
        scan->state = SCAN_FAILED;
    }
    if (scan->state >= SCAN_DONE) {
        slot_scan_abandon(scan);
    }
    return scan->state < SCAN_DONE;
}

void slot_scan_judge(const SlotScan *scan, bool active, Findings *findings)
{
    const FindingValue slot = {"slot", .number = scan->slot};
    const FindingValue total = {"total", .number = scan->block_count};
    if (scan->bad_count > 0) {
        findings_add(
            findings, "blocks",
            &CRYPTO_FINDINGS[active ? CRYPTO_FOUND_BAD_BLOCK : CRYPTO_FOUND_BAD_SPARE_BLOCK],
            VALUES(slot, total, {"count", .number = scan->bad_count},
                   {"offset", .number = scan->first_bad}));
    } else if (scan->state == SCAN_DONE) {
        findings_add(findings, "blocks", &CRYPTO_FINDINGS[CRYPTO_FOUND_BLOCKS_WELL],
                     VALUES(slot, total));
    }
    if (scan->state == SCAN_FAILED) {
        findings_add_text(
            findings, "blocks",
            &CRYPTO_FINDINGS[active ? CRYPTO_FOUND_UNREADABLE : CRYPTO_FOUND_SPARE_UNREADABLE],
            VALUES(slot, {"offset", .number = scan->offset}), scan->problem.text);
    }
}
