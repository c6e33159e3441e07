#include "files/program.h"

#include <assert.h>
#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, COMPLAINTS, STREAMS };
enum { MEGABYTE = 1 << 20, KEPT_COMPLAINT_BYTES = 400 };

typedef struct child {
    const gp_program *program;
    const char *name;
    GPid id;
    gint64 deadline;
    struct pollfd pipes[STREAMS]; /* one that has ended has a negative descriptor */
    GString *received[STREAMS];
} child;

/* A file in memory and not a pipe, so that feeding the program can neither block nor raise
 * SIGPIPE. Returns -1 and sets errno on failure. */
static int open_input(GBytes *input)
{
    size_t left = 0;
    const char *bytes = input ? g_bytes_get_data(input, &left) : NULL;
    int file = memfd_create("input", MFD_CLOEXEC);
    for (off_t done = 0; file >= 0 && left > 0;) {
        ssize_t written = pwrite(file, bytes + done, left, done);
        if (written < 0) {
            close(file);
            return -1;
        }
        done += written;
        left -= (size_t)written;
    }
    return file;
}

/* Runs between fork and exec. A limit can only fail to be set if a stricter one is in force. */
static void limit_self(void *context)
{
    const gp_program *program = ((const child *)context)->program;
    rlim_t memory = (rlim_t)program->most_memory_mb * MEGABYTE;
    /* The parent watches the clock. This ends a runaway whose parent has been killed. */
    rlim_t seconds = 4 * ((rlim_t)program->most_seconds + 1);
    setrlimit(RLIMIT_AS, &(struct rlimit){memory, memory});
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static bool start(child *run, gp_error *error)
{
    int input = open_input(run->program->input);
    if (input < 0)
        return gp_fail(error, "cannot run %s: %s", run->name, g_strerror(errno));
    g_autoptr(GError) failure = NULL;
    /* A thread for each processor would use up the address space of a large machine. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "OMP_THREAD_LIMIT", "1", true);
    bool has_started = g_spawn_async_with_pipes_and_fds(
        NULL, run->program->arguments, (const char *const *)environment,
        G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_CLOEXEC_PIPES, limit_self, run,
        input, -1, -1, NULL, NULL, 0, &run->id, NULL, &run->pipes[OUTPUT].fd,
        &run->pipes[COMPLAINTS].fd, &failure);
    close(input);
    if (has_started)
        return true;
    if (g_error_matches(failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT))
        return gp_fail(error, "this needs the program %s: install the Debian package %s", run->name,
                       run->program->package);
    return gp_fail(error, "cannot run %s: %s", run->name, failure->message);
}

static void receive(struct pollfd *pipe, GString *received)
{
    char bytes[1 << 16];
    ssize_t count = read(pipe->fd, bytes, sizeof bytes);
    if (count > 0) {
        g_string_append_len(received, bytes, count);
    } else if (count == 0 || errno != EINTR) {
        close(pipe->fd);
        pipe->fd = -1;
    }
}

/* Gathers what the program writes until it has exited. False if it passes a limit first. */
static bool watch(child *run, int *status, gp_error *error)
{
    const gp_program *program = run->program;
    GString *complaints = run->received[COMPLAINTS];
    for (;;) {
        bool is_writing = run->pipes[OUTPUT].fd >= 0 || run->pipes[COMPLAINTS].fd >= 0;
        if (!is_writing && waitpid(run->id, status, WNOHANG) != 0)
            return true;
        if (g_get_monotonic_time() > run->deadline)
            return gp_fail(error, "%s took more than the limit of %g seconds", run->name,
                           program->most_seconds);
        if (poll(run->pipes, STREAMS, is_writing ? 100 : 1) <= 0)
            continue;
        for (int stream = 0; stream < STREAMS; stream++)
            if (run->pipes[stream].revents)
                receive(&run->pipes[stream], run->received[stream]);
        if (complaints->len > KEPT_COMPLAINT_BYTES)
            g_string_erase(complaints, 0, (gssize)complaints->len - KEPT_COMPLAINT_BYTES);
        if (run->received[OUTPUT]->len > (size_t)program->most_output_mb * MEGABYTE)
            return gp_fail(error, "%s wrote more than the limit of %d MB", run->name,
                           program->most_output_mb);
    }
}

static bool check_status(const child *run, int status, gp_error *error)
{
    if (WIFSIGNALED(status))
        return gp_fail(error, "%s crashed (%s), or needed more than the limit of %d MB of memory",
                       run->name, g_strsignal(WTERMSIG(status)), run->program->most_memory_mb);
    if (WEXITSTATUS(status) == 0)
        return true;
    g_autofree char *complaints = g_utf8_make_valid(run->received[COMPLAINTS]->str, -1);
    if (!*g_strstrip(complaints))
        return gp_fail(error, "%s failed with status %d", run->name, WEXITSTATUS(status));
    const char *last_break = strrchr(complaints, '\n');
    return gp_fail(error, "%s failed: %s", run->name, last_break ? last_break + 1 : complaints);
}

GBytes *gp_program_run(const gp_program *program, gp_error *error)
{
    assert(program->most_seconds > 0 && program->most_memory_mb > 0 && program->most_output_mb > 0);
    child run = {
        .program = program,
        .name = program->arguments[0],
        .deadline = g_get_monotonic_time() + llround(program->most_seconds * G_USEC_PER_SEC),
        .pipes = {{.events = POLLIN}, {.events = POLLIN}},
    };
    if (!start(&run, error))
        return NULL;
    for (int stream = 0; stream < STREAMS; stream++)
        run.received[stream] = g_string_new(NULL);

    int status = 0;
    bool has_exited = watch(&run, &status, error);
    if (!has_exited) {
        kill(run.id, SIGKILL);
        while (waitpid(run.id, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    bool has_succeeded = has_exited && check_status(&run, status, error);

    for (int stream = 0; stream < STREAMS; stream++)
        if (run.pipes[stream].fd >= 0)
            close(run.pipes[stream].fd);
    g_string_free(run.received[COMPLAINTS], TRUE);
    g_autoptr(GBytes) output = g_string_free_to_bytes(run.received[OUTPUT]);
    return has_succeeded ? g_steal_pointer(&output) : NULL;
}
