#include "tests/crypto_board/card.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/hash.h"

enum { FILE_LIMIT = 32, IMAGE_LIMIT = 1024, PAGE_SIZE = 4096 };

/* What lands of the writes since a file's last sync. */
typedef enum Landing { LANDS_NONE, LANDS_ALL, LANDS_EVEN_PAGES, LANDS_ODD_PAGES, LANDINGS } Landing;

typedef struct Inode {
    ino_t number;
    int file; /* held open, so that it outlives its name and its number is not used again */
    Buffer synced;
} Inode;

typedef struct Entry {
    char name[NAME_MAX + 1];
    Inode *synced; /* NULL where the folder had no such name */
    Inode *now;
} Entry;

/* The system's calls are global, so this is too. */
static struct {
    bool watching;
    FilePath folder;
    CardCounts counts;
    Inode inodes[FILE_LIMIT];
    size_t inode_count;
    Entry entries[FILE_LIMIT];
    size_t entry_count;
    uint64_t seen[IMAGE_LIMIT];
} card;

static Buffer read_now(const Inode *inode)
{
    Buffer content = {0};
    size_t size = (size_t)lseek(inode->file, 0, SEEK_END);
    assert_int_equal(pread(inode->file, buffer_extend(&content, size), size, 0), size);
    return content;
}

static Inode *inode_of(int folder, const char *name)
{
    struct stat status;
    assert_int_equal(fstatat(folder, name, &status, 0), 0);
    for (size_t i = 0; i < card.inode_count; i++) {
        if (card.inodes[i].number == status.st_ino) {
            return &card.inodes[i];
        }
    }
    assert_true(card.inode_count < FILE_LIMIT);
    card.inodes[card.inode_count] =
        (Inode){.number = status.st_ino, .file = openat(folder, name, O_RDONLY | O_CLOEXEC)};
    return &card.inodes[card.inode_count++];
}

static Entry *entry_of(const char *name)
{
    for (size_t i = 0; i < card.entry_count; i++) {
        if (strcmp(card.entries[i].name, name) == 0) {
            return &card.entries[i];
        }
    }
    assert_true(card.entry_count < FILE_LIMIT);
    snprintf(card.entries[card.entry_count].name, NAME_MAX + 1, "%s", name);
    return &card.entries[card.entry_count++];
}

static void look(void)
{
    for (size_t i = 0; i < card.entry_count; i++) {
        card.entries[i].now = NULL;
    }
    DIR *folder = opendir(card.folder.text);
    if (!folder) {
        fail_test("%s is gone", card.folder.text);
    }
    for (const struct dirent *found; (found = readdir(folder));) {
        if (found->d_name[0] != '.') {
            entry_of(found->d_name)->now = inode_of(dirfd(folder), found->d_name);
        }
    }
    closedir(folder);
}

static void sync_names(void)
{
    for (size_t i = 0; i < card.entry_count; i++) {
        card.entries[i].synced = card.entries[i].now;
    }
}

static void sync_inode(Inode *inode)
{
    buffer_free(&inode->synced);
    inode->synced = read_now(inode);
}

static Buffer landed(const Inode *inode, Landing landing)
{
    const Buffer *synced = &inode->synced;
    Buffer content = {0};
    if (landing == LANDS_NONE) {
        buffer_add(&content, buffer_text(synced), synced->size);
        return content;
    }
    content = read_now(inode);
    for (size_t at = 0; landing != LANDS_ALL && at < content.size; at++) {
        if (at / PAGE_SIZE % 2 == (landing == LANDS_EVEN_PAGES)) {
            content.data[at] = at < synced->size ? synced->data[at] : 0;
        }
    }
    return content;
}

static bool is_new_image(Hash hash)
{
    for (size_t i = 0; i < card.counts.images; i++) {
        if (card.seen[i] == hash.value) {
            return false;
        }
    }
    assert_true(card.counts.images < IMAGE_LIMIT);
    card.seen[card.counts.images] = hash.value;
    return true;
}

/* Each bit of `names` says whether one more of the unsynced names has landed. */
static void save_image(unsigned names, Landing landing)
{
    Buffer contents[FILE_LIMIT] = {{0}};
    const Inode *inodes[FILE_LIMIT] = {0};
    Hash hash = {0};
    for (size_t i = 0; i < card.entry_count; i++) {
        const Entry *entry = &card.entries[i];
        inodes[i] = names & 1 ? entry->now : entry->synced;
        names >>= entry->now != entry->synced;
        if (inodes[i]) {
            contents[i] = landed(inodes[i], landing);
            hash_add(&hash, i);
            hash_add_bytes(&hash, buffer_bytes(&contents[i]));
        }
    }
    bool is_new = is_new_image(hash);
    FilePath folder = test_scratch(card_image(card.counts.images).text);
    for (size_t i = 0; i < card.entry_count; i++) {
        if (is_new && inodes[i]) {
            assert_true(file_make_folders(folder.text, NULL) &&
                        file_save(file_path("%s/%s", folder.text, card.entries[i].name).text,
                                  buffer_bytes(&contents[i]), NULL));
        }
        buffer_free(&contents[i]);
    }
    card.counts.images += is_new;
}

static void cut(unsigned *count)
{
    if (!card.watching) {
        return;
    }
    card.watching = false;
    ++*count;
    look();
    unsigned unsynced = 0;
    for (size_t i = 0; i < card.entry_count; i++) {
        unsynced += card.entries[i].now != card.entries[i].synced;
    }
    for (unsigned way = 0; way < (unsigned)LANDINGS << unsynced; way++) {
        save_image(way / LANDINGS, (Landing)(way % LANDINGS));
    }
    card.watching = true;
}

void card_watch(const char *name)
{
    memset(&card, 0, sizeof card);
    card.folder = test_scratch(name);
    look();
    sync_names();
    for (size_t i = 0; i < card.inode_count; i++) {
        sync_inode(&card.inodes[i]);
    }
    card.watching = true;
}

CardCounts card_stop(void)
{
    card.watching = false;
    for (size_t i = 0; i < card.inode_count; i++) {
        close(card.inodes[i].file);
        buffer_free(&card.inodes[i].synced);
    }
    return card.counts;
}

FilePath card_image(unsigned number)
{
    return file_path("%s-cut-%u", strrchr(card.folder.text, '/') + 1, number);
}

/* The linker's --wrap gives these their names. */
ssize_t real_write(int file, const void *data, size_t size) __asm__("__real_write");
ssize_t card_write(int file, const void *data, size_t size) __asm__("__wrap_write");
ssize_t real_pwrite(int file, const void *data, size_t size, off_t at) __asm__("__real_pwrite64");
ssize_t card_pwrite(int file, const void *data, size_t size, off_t at) __asm__("__wrap_pwrite64");
int real_ftruncate(int file, off_t size) __asm__("__real_ftruncate64");
int card_ftruncate(int file, off_t size) __asm__("__wrap_ftruncate64");
int real_rename(const char *from, const char *to) __asm__("__real_rename");
int card_rename(const char *from, const char *to) __asm__("__wrap_rename");
int card_fsync(int file) __asm__("__wrap_fsync");

ssize_t card_write(int file, const void *data, size_t size)
{
    ssize_t result = real_write(file, data, size);
    cut(&card.counts.writes);
    return result;
}

ssize_t card_pwrite(int file, const void *data, size_t size, off_t at)
{
    ssize_t result = real_pwrite(file, data, size, at);
    cut(&card.counts.writes);
    return result;
}

int card_ftruncate(int file, off_t size)
{
    int result = real_ftruncate(file, size);
    cut(&card.counts.writes);
    return result;
}

int card_rename(const char *from, const char *to)
{
    int result = real_rename(from, to);
    cut(&card.counts.renames);
    return result;
}

/* It does no real sync, so that the test stays quick. */
int card_fsync(int file)
{
    struct stat status;
    if (!card.watching || fstat(file, &status) != 0) {
        return 0;
    }
    look();
    if (S_ISDIR(status.st_mode)) {
        sync_names();
    }
    for (size_t i = 0; i < card.inode_count; i++) {
        if (card.inodes[i].number == status.st_ino) {
            sync_inode(&card.inodes[i]);
        }
    }
    cut(&card.counts.syncs);
    return 0;
}
