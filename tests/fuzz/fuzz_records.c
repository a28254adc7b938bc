/* The small binary files: keys, the two papers that pair a board, captures of a line, the PIN, the
 * IO board's EEPROM, an editor's unsaved work, a pack's stamps, the small files beside the books
 * and the crypto board's choice of slot. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/books/counters.h"
#include "app/books/pin.h"
#include "app/books/settings_copy.h"
#include "app/books/watermark.h"
#include "assets_packer/import/stamps.h"
#include "common/link/crc32.h"
#include "crypto_board/device/store.h"
#include "crypto_board/protocol/permit_file.h"
#include "io_board/firmware/core/journal.h"
#include "tests/fuzz/publisher.h"
#include "tests/fuzz/target.h"
#include "tools/diag/monitor.h"
#include "tools/editors/shared/recovery.h"

typedef enum Kind {
    KEY,
    REQUEST,
    PERMIT,
    CAPTURE,
    PIN,
    EEPROM,
    UNSAVED,
    STAMPS,
    MARK,
    SLOT,
    SETTINGS_COPY,
    COUNTERS,
    KIND_COUNT
} Kind;

enum { CRC_SIZE = 4, JOURNAL_STEP_LIMIT = 1 << 16 };

static const char PACK_HEAD[] = "a pack's head";

static Secret board_seed;

/* The last `cut` bytes are left off. */
static void add_saved(Seeds *seeds, Kind kind, const char *path, size_t cut)
{
    Buffer content = {0};
    Error error;
    require_done(file_read(path, IO_EEPROM_SIZE, &content, &error), error);
    seeds_add(seeds, (int)kind, (Bytes){content.data, content.size - cut});
    /* The next is of another kind, and would not be saved over this one. */
    require(remove(path) == 0);
    buffer_free(&content);
}

static FilePath save_with_crc(Bytes input)
{
    Buffer content = {0};
    buffer_add(&content, input.data, input.size);
    buffer_add_u32(&content, crc32_add(0, input));
    const FilePath path = fuzz_save("record", buffer_bytes(&content));
    buffer_free(&content);
    return path;
}

static void add_papers(Seeds *seeds)
{
    const FilePath path = fuzz_scratch("record");
    const PermitRequest request = {.board = key_public(&board_seed)};
    PermitFile file;
    require(permit_file_issue(&file, &request, publisher_keys(), true, NULL));
    require(permit_request_save(&request, path.text, NULL));
    add_saved(seeds, REQUEST, path.text, CRC_SIZE);
    require(permit_file_save(&file, path.text, NULL));
    add_saved(seeds, PERMIT, path.text, CRC_SIZE);
    require(key_save_public(path.text, KEY_BOARD_PUBLIC, &request.board, NULL));
    add_saved(seeds, KEY, path.text, 0);
    require(key_save_secret(path.text, KEY_CONTENT, &board_seed, NULL));
    add_saved(seeds, KEY, path.text, 0);
}

static bool take_key(Bytes input)
{
    const FilePath path = fuzz_save("record", input);
    PublicKey key;
    Error error;
    Secret *secret = key_load_secret(path.text, KEY_CONTENT, &error);
    const bool ok = secret || key_load_public(path.text, KEY_BOARD_PUBLIC, &key, &error);
    guarded_free(secret);
    return ok || fuzz_refused(path.text, &error);
}

static bool take_request(Bytes input)
{
    const FilePath path = save_with_crc(input);
    PermitRequest request;
    PermitFile file;
    Error error;
    if (!permit_request_load(&request, path.text, &error)) {
        return fuzz_refused(path.text, &error);
    }
    const bool issued = permit_file_issue(&file, &request, publisher_keys(), true, NULL);
    require(!issued || file.permit.issued > request.newest);
    return issued;
}

static bool take_permit(Bytes input)
{
    const FilePath path = save_with_crc(input);
    PermitFile file;
    Error error;
    if (!permit_file_load(&file, path.text, &error)) {
        return fuzz_refused(path.text, &error);
    }
    const IdentityKey board = {&board_seed, key_public(&board_seed)};
    Secret *content = file.has_provision ? provision_open(&file.provision, &board, NULL) : NULL;
    require(!content || memcmp(content, publisher_keys()->content, KEY_SIZE) == 0);
    guarded_free(content);
    return permit_is_signed_by(&file.permit, &publisher_keys()->publisher);
}

static void add_capture(Seeds *seeds)
{
    uint8_t wire[FRAME_WIRE_SIZE(0)];
    const size_t size = frame_encode(&(LinkFrame){.type = FRAME_IDENTIFY}, wire);
    Buffer capture = {0};
    capture_add_head(&capture, (CaptureHead){BOARD_IO, 1});
    capture_add_record(&capture, (CaptureRecord){1, false, {wire, size}});
    capture_add_record(&capture, (CaptureRecord){2, true, {wire, size / 2}});
    seeds_add(seeds, CAPTURE, buffer_bytes(&capture));
    buffer_free(&capture);
}

static void format_line(void *context, const MonitorLine *line)
{
    (void)context;
    char text[sizeof *line];
    monitor_format(line, text, sizeof text);
}

static bool take_capture(Bytes input)
{
    ByteReader reader = bytes_reader(input);
    CaptureHead head;
    if (!capture_read_head(&reader, &head, NULL)) {
        return false;
    }
    Monitor monitor;
    monitor_init(&monitor, head.kind);
    monitor.sink = format_line;
    for (CaptureRecord record; reader.at < reader.size;) {
        if (!capture_read_record(&reader, &record, NULL)) {
            return false;
        }
        monitor.time = record.time;
        monitor_take(&monitor, record.from_board, record.bytes);
    }
    return true;
}

/* No guess is tried: the hash in the file is libsodium's to read, and is slow on purpose. */
static bool take_pin(Bytes input)
{
    fuzz_save("pin", input);
    const PinState state = pin_state(fuzz_scratch("").text);
    require(state.set && pin_wait_seconds(state) <= 2 * 3600);
    return true;
}

static bool is_ready(void *context)
{
    return context != NULL;
}

static uint8_t read_byte(void *context, uint16_t address)
{
    return ((const uint8_t *)context)[address];
}

static void write_byte(void *context, uint16_t address, uint8_t value)
{
    ((uint8_t *)context)[address] = value;
}

/* Whatever the chip holds, a coin that is counted next must be there after a restart. */
static bool count_a_coin(void *eeprom)
{
    const IoHardware hardware = {.context = eeprom,
                                 .eeprom_ready = is_ready,
                                 .eeprom_read = read_byte,
                                 .eeprom_write = write_byte};
    Journal journal;
    Journal again;
    journal_load(&journal, &hardware);
    const bool had_checkpoint = journal.has_checkpoint;
    journal.live.counts.coins[0]++;
    journal.counts_changed = true;
    for (int step = 0; !journal_is_idle(&journal); step++) {
        require(step < JOURNAL_STEP_LIMIT);
        journal_step(&journal, &hardware);
    }
    journal_load(&again, &hardware);
    require(memcmp(&again.live.counts, &journal.live.counts, sizeof(IoCounts)) == 0);
    return had_checkpoint;
}

static bool take_eeprom(Bytes input)
{
    uint8_t eeprom[IO_EEPROM_SIZE];
    for (size_t i = 0; i < sizeof eeprom; i++) {
        eeprom[i] = i < input.size ? input.data[i] : UINT8_MAX;
    }
    return count_a_coin(eeprom);
}

static void add_eeprom(Seeds *seeds)
{
    uint8_t eeprom[IO_EEPROM_SIZE];
    memset(eeprom, UINT8_MAX, sizeof eeprom);
    for (int coin = 0; coin < 3; coin++) {
        count_a_coin(eeprom);
    }
    seeds_add(seeds, EEPROM, (Bytes){eeprom, sizeof eeprom});
}

/* The copy names files, so this refuses every one that is not its own. */
static bool take_own_document(const char *name, Bytes content, Conversion *out, Error *error)
{
    (void)content, (void)out;
    return strcmp(name, "new.txt") == 0 || error_set(error, "it is another's");
}

static bool take_unsaved(Bytes input)
{
    static const char *const NONE[] = {NULL};
    static const DocumentKind KIND = {".txt", NONE, "", .take = take_own_document};
    Recovery recovery;
    Documents documents = {.kind = &KIND};
    Error error;
    require(file_make_folders(fuzz_scratch("editors/gone").text, NULL));
    fuzz_save("editors/gone/unsaved", input);
    require_done(recovery_open(&recovery, fuzz_scratch("editors").text, &error), error);
    const bool ok = recovery_restore(&recovery, &documents, &error) ||
                    fuzz_refused(fuzz_scratch("editors").text, &error);
    recovery_close(&recovery, false);
    documents_free(&documents);
    return ok;
}

static void add_stamps(Seeds *seeds)
{
    Stamps stamps = {0};
    stamps_add(&stamps, stamps_make(&board_seed, fuzz_text("a source")));
    Buffer file = stamps_write(&stamps, &board_seed, fuzz_text(PACK_HEAD));
    seeds_add(seeds, STAMPS, (Bytes){file.data, file.size - DIGEST_SIZE});
    buffer_free(&file);
    stamps_free(&stamps);
}

/* Behind a good check. */
static bool take_stamps(Bytes input)
{
    Buffer file = {0};
    buffer_add(&file, input.data, input.size);
    buffer_add(&file, stamps_make(&board_seed, input).bytes, DIGEST_SIZE);
    Stamps stamps = {0};
    const bool ok = stamps_read(&stamps, &board_seed, fuzz_text(PACK_HEAD), buffer_bytes(&file));
    require(ok || stamps.count == 0);
    stamps_free(&stamps);
    buffer_free(&file);
    return ok;
}

static bool take_mark(Bytes input)
{
    require(rename(save_with_crc(input).text, fuzz_scratch(WATERMARK_FILE).text) == 0);
    return watermark_read(&(Database){0}, fuzz_scratch("").text) > 0;
}

/* Behind a good check. */
static bool take_settings_copy(Bytes input)
{
    Buffer file = {0};
    buffer_add(&file, input.data, input.size);
    buffer_print(&file, "check %08x\n", crc32_add(0, input));
    fuzz_save(SETTINGS_COPY_FILE, buffer_bytes(&file));
    buffer_free(&file);
    Database outcome = {0};
    const SettingsCopy copy = settings_copy_load(&outcome, fuzz_scratch("").text);
    require(copy.price <= PRICE_LOST);
    return copy.found && database_ok(&outcome);
}

static bool take_counters(Bytes input)
{
    static Counters counters;
    require(rename(save_with_crc(input).text, fuzz_scratch(COUNTERS_FILE).text) == 0);
    counters_load(&counters, &(Database){0}, fuzz_scratch("").text);
    return counters.count > 0;
}

static bool take_slot(Bytes input)
{
    const FilePath folder = fuzz_scratch("board");
    require(file_make_folders(folder.text, NULL));
    const FilePath path = fuzz_save("board/active", input);
    Store store;
    Error error;
    const bool ok = store_open(&store, folder.text, &error);
    require(store.active < SLOT_COUNT);
    store_close(&store);
    return ok || fuzz_refused(path.text, &error);
}

static void prepare(Seeds *seeds)
{
    static const char COPY[] = "REEFKEEP\1\1\7\0\0\0new.txt\2\0\0\0a\n";
    static const char TRIES[] = "REEF-PIN\1\5\0\0\0hash";
    static const uint8_t LEVEL[] = {1, 9, 0, 0, 0, 0, 0, 0, 0};
    add_papers(seeds);
    add_stamps(seeds);
    seeds_add(seeds, MARK, (Bytes){LEVEL, sizeof LEVEL});
    seeds_add(seeds, SLOT, fuzz_text("REEFSLOT\1\1"));
    seeds_add(seeds, SETTINGS_COPY, fuzz_text("REEF-SETTINGS 1\nprice chosen\nvolume=7\n"));
    seeds_add(seeds, COUNTERS, fuzz_text("key.12345678"));
    add_capture(seeds);
    add_eeprom(seeds);
    seeds_add(seeds, PIN, (Bytes){(const uint8_t *)TRIES, sizeof TRIES - 1});
    seeds_add(seeds, UNSAVED, (Bytes){(const uint8_t *)COPY, sizeof COPY - 1});
}

static bool take(Bytes input)
{
    static bool (*const TAKERS[KIND_COUNT])(Bytes) = {[KEY] = take_key,
                                                      [REQUEST] = take_request,
                                                      [PERMIT] = take_permit,
                                                      [CAPTURE] = take_capture,
                                                      [PIN] = take_pin,
                                                      [EEPROM] = take_eeprom,
                                                      [UNSAVED] = take_unsaved,
                                                      [STAMPS] = take_stamps,
                                                      [MARK] = take_mark,
                                                      [SLOT] = take_slot,
                                                      [SETTINGS_COPY] = take_settings_copy,
                                                      [COUNTERS] = take_counters};
    const Kind kind = fuzz_choose(&input, KIND_COUNT);
    return TAKERS[kind](input);
}

const FuzzTarget FUZZ_RECORDS = {"records", prepare, take};
