#include "crypto_board/protocol/permit_file.h"

#include "common/base/output.h"
#include "common/link/crc32.h"

enum { FILE_SIZE_LIMIT = 1024, CRC_SIZE = 4 };

static const RecordType REQUEST = {"REEFPREQ", 1, "a request for a permit"};
static const RecordType ANSWER = {"REEFPANS", 1, "a permit file"};

PermitRequest permit_request_of(const BoardStatus *board, const PublicKey *cabinet)
{
    return (PermitRequest){.board = board->board,
                           .cabinet = *cabinet,
                           .provisioned = board->provisioned,
                           .publisher = board->publisher,
                           .newest = board->permit_issued > board->provision_issued
                                         ? board->permit_issued
                                         : board->provision_issued};
}

static bool check_publisher(const PermitRequest *request, const Keys *keys, Error *error)
{
    return !request->provisioned || key_equal(&request->publisher, &keys->publisher) ||
           error_set(error, "board %s was provisioned by another publisher, %s",
                     key_fingerprint(&request->board).text,
                     key_fingerprint(&request->publisher).text);
}

bool permit_file_issue(PermitFile *file, const PermitRequest *request, const Keys *keys,
                       bool provision, Error *error)
{
    if (!check_publisher(request, keys, error)) {
        return false;
    }
    if (!request->provisioned && !provision) {
        return error_set(error, "board %s is not provisioned yet",
                         key_fingerprint(&request->board).text);
    }
    uint64_t issued = permit_time_after(request->newest);
    *file = (PermitFile){
        .permit = {.issued = issued, .board = request->board, .cabinet = request->cabinet},
        .has_provision = provision};
    permit_sign(&file->permit, keys->signing);
    return !provision || provision_make(&file->provision, keys, &request->board, issued, error);
}

bool provision_issue_for(Provision *provision, const BoardStatus *board, const Keys *keys,
                         Error *error)
{
    PermitRequest request = permit_request_of(board, &board->cabinet);
    return check_publisher(&request, keys, error) &&
           provision_make(provision, keys, &request.board, permit_time_after(request.newest),
                          error);
}

/* The CRC finds a file that was damaged on its way by mail. */
static bool save(ByteWriter *writer, const char *path, OutputKind kind, Error *error)
{
    bytes_put_u32(writer, crc32_add(0, bytes_written(writer)));
    return output_save(path, kind, bytes_written(writer), error);
}

/* Leaves `fields` between the file's start and its CRC. Free `content` either way. */
static bool load(const char *path, const RecordType *type, Buffer *content, ByteReader *fields,
                 Error *error)
{
    if (!file_read(path, FILE_SIZE_LIMIT, content, error)) {
        return false;
    }
    *fields = bytes_reader(buffer_bytes(content));
    if (!record_get_start(fields, type, error)) {
        return error_wrap(error, "%s", path);
    }
    fields->size -= CRC_SIZE;
    ByteReader end = bytes_reader((Bytes){fields->data + fields->size, CRC_SIZE});
    return (fields->size >= fields->at &&
            bytes_get_u32(&end) == crc32_add(0, (Bytes){fields->data, fields->size})) ||
           error_set(error, "%s: damaged or cut short: have it sent again", path);
}

static bool check_ended(const ByteReader *fields, const char *path, Error *error)
{
    return record_ended(fields) || error_set(error, "%s: at byte %zu: malformed", path, fields->at);
}

bool permit_request_save(const PermitRequest *request, const char *path, Error *error)
{
    uint8_t room[FILE_SIZE_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    record_put_start(&writer, &REQUEST);
    bytes_put(&writer, request->board.bytes, KEY_SIZE);
    bytes_put(&writer, request->cabinet.bytes, KEY_SIZE);
    bytes_put_u8(&writer, request->provisioned);
    bytes_put(&writer, request->publisher.bytes, KEY_SIZE);
    bytes_put_u64(&writer, request->newest);
    return save(&writer, path, OUTPUT_REQUEST, error);
}

bool permit_request_load(PermitRequest *request, const char *path, Error *error)
{
    Buffer content = {0};
    ByteReader fields;
    bool ok = load(path, &REQUEST, &content, &fields, error);
    if (ok) {
        bytes_get(&fields, request->board.bytes, KEY_SIZE);
        bytes_get(&fields, request->cabinet.bytes, KEY_SIZE);
        request->provisioned = bytes_get_u8(&fields) != 0;
        bytes_get(&fields, request->publisher.bytes, KEY_SIZE);
        request->newest = bytes_get_u64(&fields);
        /* A time that nothing could pass would make the permit the board's last. */
        fields.failed |= request->newest > INT64_MAX / 2;
        ok = check_ended(&fields, path, error);
    }
    buffer_free(&content);
    return ok;
}

bool permit_file_save(const PermitFile *file, const char *path, Error *error)
{
    uint8_t room[FILE_SIZE_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    record_put_start(&writer, &ANSWER);
    permit_write(&file->permit, &writer);
    bytes_put_u8(&writer, file->has_provision);
    if (file->has_provision) {
        provision_write(&file->provision, &writer);
    }
    return save(&writer, path, OUTPUT_PERMIT, error);
}

static bool read_answer(PermitFile *file, ByteReader *fields, Error *error)
{
    *file = (PermitFile){0};
    if (!permit_read(&file->permit, fields, error)) {
        return false;
    }
    file->has_provision = bytes_get_u8(fields) != 0;
    return !file->has_provision || provision_read(&file->provision, fields, error);
}

bool permit_file_load(PermitFile *file, const char *path, Error *error)
{
    Buffer content = {0};
    ByteReader fields;
    bool ok = load(path, &ANSWER, &content, &fields, error) &&
              (read_answer(file, &fields, error) || error_wrap(error, "%s", path)) &&
              check_ended(&fields, path, error);
    buffer_free(&content);
    return ok;
}
