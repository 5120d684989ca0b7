#include "publish/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 16, OPEN_FOLDERS = 16 };

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

void scratch_free(Scratch *scratch)
{
    if (scratch->folder.text[0] != '\0') {
        nftw(scratch->folder.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
        scratch->folder.text[0] = '\0';
    }
}

void transcript_free(Transcript *transcript)
{
    text_free(&transcript->output);
    text_free(&transcript->complaints);
}

Status scratch_locate(Path *path, Scratch *scratch, const char *name, Error *error)
{
    if (scratch->folder.text[0] == '\0') {
        const char *const named = getenv("TMPDIR");
        const char *const parent = named != NULL && named[0] == '/' ? named : "/tmp";
        const Status status = path_format(path, error, "%s/cgatlas-XXXXXX", parent);
        if (status != STATUS_OK) {
            return status;
        }
        if (mkdtemp(path->text) == NULL) {
            return file_error(error, "make a folder in", parent);
        }
        scratch->folder = *path;
    }
    return path_format(path, error, "%s/%s", scratch->folder.text, name);
}

/* Gives an error number, as posix_spawn does. */
static int spawn(pid_t *child, const char *const *words, const Path *folder, const Path *output,
                 const Path *complaints)
{
    /* posix_spawn changes none of its arguments, although it does not declare them const. */
    union {
        const char *given[MOST_WORDS + 2];
        char *taken[MOST_WORDS + 2];
    } arguments = {.given = {"env"}};
    for (size_t i = 0; i < MOST_WORDS && words[i] != NULL; i++) {
        arguments.given[i + 1] = words[i];
    }
    const int writing = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return ENOMEM;
    }
    const bool is_ready =
        posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0) == 0 &&
        posix_spawn_file_actions_addopen(&actions, 1, output->text, writing, 0600) == 0 &&
        posix_spawn_file_actions_addopen(&actions, 2, complaints->text, writing, 0600) == 0 &&
        posix_spawn_file_actions_addchdir_np(&actions, folder->text) == 0;
    const int cause =
        is_ready ? posix_spawnp(child, "env", &actions, NULL, arguments.taken, environ) : ENOMEM;
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

Status scratch_run(Transcript *transcript, Scratch *scratch, const char *const *words, Error *error)
{
    Path output;
    Path complaints;
    Status status = scratch_locate(&output, scratch, ".output", error);
    if (status == STATUS_OK) {
        status = scratch_locate(&complaints, scratch, ".complaints", error);
    }
    if (status != STATUS_OK) {
        return status;
    }
    pid_t child = 0;
    int ending = 0;
    const int cause = spawn(&child, words, &scratch->folder, &output, &complaints);
    if (cause != 0 || waitpid(child, &ending, 0) != child) {
        return error_set(error, STATUS_FAILURE, "cannot run a program: %s",
                         strerror(cause != 0 ? cause : errno));
    }
    transcript->succeeded = WIFEXITED(ending) && WEXITSTATUS(ending) == 0;
    status = file_read(&transcript->output, output.text, error);
    return status == STATUS_OK ? file_read(&transcript->complaints, complaints.text, error)
                               : status;
}
