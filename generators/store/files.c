#include "store/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

Status path_format(Path *path, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path->text) {
        return error_set(error, STATUS_BAD_INPUT, "the path is too long: %.200s...", path->text);
    }
    return STATUS_OK;
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

Status path_of_shared(Path *path, const char *name, Error *error)
{
    Path folder = {{0}};
    if (readlink("/proc/self/exe", folder.text, sizeof folder.text - 1) < 0) {
        return error_set(error, STATUS_FAILURE, "cannot tell where the program is: %s",
                         strerror(errno));
    }
    /* Commands are in PREFIX/bin, and stages in PREFIX/libexec/cgatlas. */
    for (char *slash = strrchr(folder.text, '/'); slash != NULL;
         slash = strrchr(folder.text, '/')) {
        *slash = '\0';
        if (path_format(path, error, "%s/share/cgatlas/%s", folder.text, name) == STATUS_OK &&
            path_exists(path->text)) {
            return STATUS_OK;
        }
    }
    return error_set(error, STATUS_FAILURE,
                     "share/cgatlas/%s is not beside the program; build or install it again", name);
}

Status file_error(Error *error, const char *verb, const char *path)
{
    const int cause = errno;
    const bool leads_nowhere = cause == ENOENT || cause == ENOTDIR || cause == EISDIR;
    return error_set(error, leads_nowhere ? STATUS_BAD_INPUT : STATUS_FAILURE, "cannot %s %s: %s",
                     verb, path, strerror(cause));
}

Status file_read(Text *text, const char *path, Error *error)
{
    FILE *const stream = fopen(path, "rb");
    if (stream == NULL) {
        return file_error(error, "read", path);
    }
    char block[BUFSIZ];
    size_t length = 0;
    while (!text->failed && (length = fread(block, 1, sizeof block, stream)) > 0) {
        text_append_bytes(text, block, length);
    }
    const Status status =
        ferror(stream) ? file_error(error, "read", path) : text_status(text, error);
    fclose(stream);
    return status;
}

Status draft_begin(Draft *draft, const char *path, Error *error)
{
    draft->stream = NULL;
    Status status = path_format(&draft->temporary, error, "%s.tmp", path);
    if (status == STATUS_OK) {
        status = path_format(&draft->final, error, "%s", path);
    }
    if (status == STATUS_OK && unlink(draft->temporary.text) != 0 && errno != ENOENT) {
        status = file_error(error, "remove", draft->temporary.text);
    }
    return status;
}

Status draft_open(Draft *draft, const char *path, Error *error)
{
    const Status status = draft_begin(draft, path, error);
    if (status != STATUS_OK) {
        return status;
    }
    draft->stream = fopen(draft->temporary.text, "wb");
    return draft->stream == NULL ? file_error(error, "write", path) : STATUS_OK;
}

static bool flush_to_disk(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const bool flushed = fsync(descriptor) == 0;
    return close(descriptor) == 0 && flushed;
}

Status draft_finish(Draft *draft, Status status, Error *error)
{
    bool written = true;
    if (draft->stream != NULL) {
        written = !ferror(draft->stream);
        written = fclose(draft->stream) == 0 && written;
        draft->stream = NULL;
    }
    if (status == STATUS_OK && !(written && flush_to_disk(draft->temporary.text) &&
                                 rename(draft->temporary.text, draft->final.text) == 0)) {
        status = file_error(error, "write", draft->final.text);
    }
    if (status != STATUS_OK) {
        unlink(draft->temporary.text);
    }
    return status;
}
