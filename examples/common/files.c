#define _XOPEN_SOURCE 700

#include "common.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *read_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    /* Pages that are never written cost nothing, and a pipe has no size to ask for. */
    char *text = file ? malloc(CARC_MAX_TEXT + 1) : NULL;
    size_t count = text ? fread(text, 1, CARC_MAX_TEXT + 1, file) : 0;
    bool is_read = text && !ferror(file);
    if (!is_read)
        complain("cannot read %s: %s", path, strerror(errno));
    else if (count > CARC_MAX_TEXT)
        is_read = complain("%s has more than %d bytes", path, CARC_MAX_TEXT);
    if (file) fclose(file);
    if (!is_read) {
        free(text);
        return NULL;
    }
    text[count] = '\0';
    if (length) *length = count;
    return text;
}

long long file_size(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) ? file.st_size : 0;
}

bool is_same_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool write_and_close(FILE *file, const char *text, size_t length, bool must_sync) {
    if (!file) return false;
    bool is_written = fwrite(text, 1, length, file) == length && fflush(file) == 0 &&
                      (!must_sync || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && is_written;
}

static bool replace(const char *path, mode_t mode, const char *text, size_t length) {
    size_t size = strlen(path) + sizeof ".XXXXXX";
    char *draft = malloc(size);
    if (!draft) return false;
    snprintf(draft, size, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    bool is_replaced = descriptor >= 0 && write_and_close(fdopen(descriptor, "wb"), text, length, true) &&
                       chmod(draft, mode) == 0 && rename(draft, path) == 0;
    int cause = errno;
    if (descriptor >= 0 && !is_replaced) remove(draft);
    free(draft);
    errno = cause;
    return is_replaced;
}

bool write_file(const char *path, const char *text, size_t length) {
    struct stat old;
    bool is_written;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        is_written = replace(path, 0666 & ~mask, text, length);
    } else if (S_ISREG(old.st_mode)) {
        /* A link stays a link, and a file that may not be written is not replaced either. */
        char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
        is_written = target && replace(target, old.st_mode & 0777, text, length);
        free(target);
    } else {
        is_written = write_and_close(fopen(path, "wb"), text, length, false);
    }
    return is_written || complain("cannot write %s: %s", path, strerror(errno));
}
