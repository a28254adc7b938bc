#include "io_board/sim/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/file.h"

static const char MAGIC[] = "REEF-IO\x02"; /* the last byte is the version */

enum { MAGIC_SIZE = sizeof MAGIC - 1, TOTALS_A_SEAT = 4 };

/* The mapping itself. Being all bytes, it has no padding and no byte order. */
struct SimMemory {
    uint8_t magic[MAGIC_SIZE];
    uint8_t eeprom[IO_EEPROM_SIZE];
    uint8_t totals[SEAT_LIMIT * TOTALS_A_SEAT * sizeof(uint64_t)];
    uint8_t line_2_totals[SEAT_LIMIT * sizeof(uint64_t)]; /* version 1 ends before them */
};

static SimMemory blank(void)
{
    SimMemory memory = {0};
    memcpy(memory.magic, MAGIC, MAGIC_SIZE);
    /* As an erased EEPROM is. */
    memset(memory.eeprom, 0xFF, sizeof memory.eeprom);
    return memory;
}

static SimMemory *map(int file)
{
    void *mapping = mmap(NULL, sizeof(SimMemory), PROT_READ | PROT_WRITE,
                         file < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED, file, 0);
    return mapping == MAP_FAILED ? NULL : mapping;
}

static SimMemory *map_file(const char *path, Error *error)
{
    int file = open(path, O_RDWR | O_CLOEXEC);
    if (file < 0) {
        error_write(error, "%s: cannot open: %s", path, strerror(errno));
        return NULL;
    }
    struct stat status;
    bool fits = fstat(file, &status) == 0 && status.st_size == sizeof(SimMemory);
    SimMemory *memory = fits ? map(file) : NULL;
    close(file);
    if (!memory || memcmp(memory->magic, MAGIC, MAGIC_SIZE) != 0) {
        sim_memory_close(memory);
        error_write(error,
                    "%s: not the memory of a simulated IO board: its %s is wrong; move it away to "
                    "start with a blank board",
                    path, fits ? "first 8 bytes' mark" : "size");
        return NULL;
    }
    return memory;
}

/* Any file but one of version 1 is left for map_file() to judge. */
static bool migrate(const char *path, Error *error)
{
    Buffer content = {0};
    SimMemory memory = blank();
    const size_t old_size = offsetof(SimMemory, line_2_totals);
    bool ok = true;
    if (file_read(path, old_size, &content, NULL) && content.size == old_size &&
        memcmp(content.data, "REEF-IO\x01", MAGIC_SIZE) == 0) {
        memcpy((uint8_t *)&memory + MAGIC_SIZE, content.data + MAGIC_SIZE, old_size - MAGIC_SIZE);
        ok = file_save(path, (Bytes){(const uint8_t *)&memory, sizeof memory}, error);
    }
    buffer_free(&content);
    return ok;
}

SimMemory *sim_memory_open(const char *path, Error *error)
{
    SimMemory fresh = blank();
    if (path) {
        bool there = file_exists(path)
                         ? migrate(path, error)
                         : file_save(path, (Bytes){(const uint8_t *)&fresh, sizeof fresh}, error);
        return there ? map_file(path, error) : NULL;
    }
    SimMemory *memory = map(-1);
    if (!memory) {
        error_write(error, "no memory for the simulated IO board: %s", strerror(errno));
        return NULL;
    }
    *memory = fresh;
    return memory;
}

void sim_memory_close(SimMemory *memory)
{
    if (memory) {
        msync(memory, sizeof *memory, MS_SYNC);
        munmap(memory, sizeof *memory);
    }
}

uint8_t *sim_memory_eeprom(SimMemory *memory)
{
    return memory->eeprom;
}

SimTotals sim_memory_totals(const SimMemory *memory)
{
    SimTotals totals;
    ByteReader reader = bytes_reader((Bytes){memory->totals, sizeof memory->totals});
    ByteReader line_2 = bytes_reader((Bytes){memory->line_2_totals, sizeof memory->line_2_totals});
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        totals.line_2_in[seat] = bytes_get_u64(&line_2);
        totals.coins_in[seat] = bytes_get_u64(&reader);
        totals.tickets_out[seat] = bytes_get_u64(&reader);
        totals.coin_meters[seat] = bytes_get_u64(&reader);
        totals.ticket_meters[seat] = bytes_get_u64(&reader);
    }
    return totals;
}

void sim_memory_set_totals(SimMemory *memory, const SimTotals *totals)
{
    ByteWriter writer = bytes_writer(memory->totals, sizeof memory->totals);
    ByteWriter line_2 = bytes_writer(memory->line_2_totals, sizeof memory->line_2_totals);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        bytes_put_u64(&line_2, totals->line_2_in[seat]);
        bytes_put_u64(&writer, totals->coins_in[seat]);
        bytes_put_u64(&writer, totals->tickets_out[seat]);
        bytes_put_u64(&writer, totals->coin_meters[seat]);
        bytes_put_u64(&writer, totals->ticket_meters[seat]);
    }
}
