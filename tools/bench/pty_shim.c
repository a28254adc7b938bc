/* Lets libserialport 0.1.1 open a pseudo-terminal, for tests and benchmarks. The library looks a
 * port up in /sys/class/tty, where no pseudo-terminal is listed, and then asks for modem lines,
 * which none has. Every other call goes through unchanged. */
#undef _FILE_OFFSET_BITS

#include <dlfcn.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

/* The assembler names keep these apart from the C library's declarations. */
int shim_lstat(const char *path, struct stat *status) __asm__("lstat");
int shim_lxstat(int version, const char *path, struct stat *status) __asm__("__lxstat");
ssize_t shim_readlink(const char *path, char *out, size_t size) __asm__("readlink");
int shim_ioctl(int file, unsigned long request, ...) __asm__("ioctl");

static bool is_pty_entry(const char *path)
{
    static const char prefix[] = "/sys/class/tty/pts/";
    return strncmp(path, prefix, sizeof prefix - 1) == 0;
}

static bool is_pty(int file)
{
    enum { FIRST_PTY_MAJOR = 136, LAST_PTY_MAJOR = 143 };
    struct stat status;
    return fstat(file, &status) == 0 && major(status.st_rdev) >= FIRST_PTY_MAJOR &&
           major(status.st_rdev) <= LAST_PTY_MAJOR;
}

int shim_lstat(const char *path, struct stat *status)
{
    if (is_pty_entry(path)) {
        *status = (struct stat){.st_mode = S_IFLNK};
        return 0;
    }
    int (*real)(const char *, struct stat *) = dlsym(RTLD_NEXT, "lstat");
    return real(path, status);
}

int shim_lxstat(int version, const char *path, struct stat *status)
{
    (void)version;
    return shim_lstat(path, status);
}

ssize_t shim_readlink(const char *path, char *out, size_t size)
{
    if (is_pty_entry(path)) {
        return snprintf(out, size, "virtual");
    }
    ssize_t (*real)(const char *, char *, size_t) = dlsym(RTLD_NEXT, "readlink");
    return real(path, out, size);
}

int shim_ioctl(int file, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    if ((request == TIOCMGET || request == TIOCMBIS || request == TIOCMBIC) && is_pty(file)) {
        if (request == TIOCMGET) {
            *(int *)argument = 0;
        }
        return 0;
    }
    int (*real)(int, unsigned long, ...) = dlsym(RTLD_NEXT, "ioctl");
    return real(file, request, argument);
}
