/* Loaded into gridpress with LD_PRELOAD, this makes something happen at a chosen step, so that a
 * race or a crash is forced and not left to timing. mishap.sh sets it up.
 *
 * A step is a call that changes the disk, written as "write", "sync", "stage PATH", "mkdir PATH",
 * "rename NEW-PATH", "unlink PATH" or "rmdir PATH"; or "wait", on finding that a rival has locked a
 * folder.
 *
 *   MISHAP_STEP   a shell pattern for the steps that count
 *   MISHAP_COUNT  which of them is the one, from 1
 *   MISHAP_RUN    a command to run before it; without one, the process is killed there
 *
 * With MISHAP_DISK, the kill is a power cut for the current folder, and happens at the exit if not
 * before. The folder MISHAP_DISK then holds what has reached the disk: for each inode, a file's
 * bytes or a folder's names as of its last sync. MISHAP_DISK/survivors is made of that alone. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* A preloaded library has nowhere else to keep these. */
static atomic_long steps;
static long chosen_step;
static const char *pattern, *command, *disk;

/* The calls below reach the kernel directly, so that they are no steps themselves. */
static int open_at(int folder, const char *path, int flags)
{
    return (int)syscall(SYS_openat, folder, path, flags | O_CLOEXEC, 0666);
}

static int open_on_disk(ino_t inode, int flags)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%ju", disk, (uintmax_t)inode);
    return open_at(AT_FDCWD, path, flags);
}

static void copy_bytes(int from, int to)
{
    for (off_t offset = 0; sendfile(to, from, &offset, INT_MAX) > 0;) {
    }
}

typedef struct folder_entry {
    ino_t inode;
    bool is_folder;
    char name[NAME_MAX + 1];
} folder_entry;

/* Puts a file's bytes or a folder's names on the disk, with a chance of `percent` in 100. With
 * `deep`, all that is under a folder gets the same chance. */
static void write_back(int parent, const char *name, int percent, bool deep)
{
    int file = open_at(parent, name, O_RDONLY);
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0)
        return;
    int copy =
        random() % 100 < percent ? open_on_disk(status.st_ino, O_WRONLY | O_CREAT | O_TRUNC) : -1;
    DIR *folder = S_ISDIR(status.st_mode) ? fdopendir(dup(file)) : NULL;
    if (!folder)
        copy_bytes(file, copy);
    for (const struct dirent *next; folder && (next = readdir(folder));) {
        if (strcmp(next->d_name, ".") == 0 || strcmp(next->d_name, "..") == 0 ||
            fstatat(file, next->d_name, &status, 0) != 0)
            continue;
        folder_entry entry = {status.st_ino, S_ISDIR(status.st_mode), ""};
        snprintf(entry.name, sizeof entry.name, "%s", next->d_name);
        syscall(SYS_write, copy, &entry, sizeof entry);
        if (deep)
            write_back(file, next->d_name, percent, true);
    }
    if (folder)
        closedir(folder);
    close(copy);
    /* `file` stays open: so its inode is never reused, and SQLite's locks on it are not dropped. */
}

/* What was never synced comes back empty. */
static void revive(ino_t inode, bool is_folder, int parent, const char *name)
{
    if (is_folder)
        syscall(SYS_mkdirat, parent, name, 0777);
    int saved = open_on_disk(inode, O_RDONLY);
    int file = open_at(parent, name, is_folder ? O_RDONLY : O_WRONLY | O_CREAT);
    if (!is_folder)
        copy_bytes(saved, file);
    for (folder_entry entry; is_folder && read(saved, &entry, sizeof entry) == sizeof entry;)
        revive(entry.inode, entry.is_folder, file, entry.name);
    close(saved);
    close(file);
}

/* At every other cut, the kernel has written back a part of what was not synced. */
static void cut_power(void)
{
    srandom((unsigned)chosen_step);
    write_back(AT_FDCWD, ".", chosen_step % 2 ? 0 : 50, true);
    struct stat top;
    if (stat(".", &top) == 0)
        revive(top.st_ino, true, open_at(AT_FDCWD, disk, O_RDONLY), "survivors");
}

static void step(const char *call, const char *path)
{
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s%s%s", call, *path ? " " : "", path);
    if (!pattern || fnmatch(pattern, text, 0) != 0 || ++steps != chosen_step)
        return;
    if (command) {
        pid_t child = fork();
        if (child == 0) {
            execlp("bash", "bash", "-c", command, NULL);
            _exit(1);
        }
        waitpid(child, NULL, 0);
        return;
    }
    if (disk)
        cut_power();
    raise(SIGKILL);
}

static const char *take_variable(const char *name)
{
    const char *value = getenv(name);
    unsetenv(name);
    return value;
}

__attribute__((constructor)) static void start(void)
{
    unsetenv("LD_PRELOAD");
    const char *count = take_variable("MISHAP_COUNT");
    chosen_step = count ? strtol(count, NULL, 10) : 1;
    pattern = take_variable("MISHAP_STEP");
    command = take_variable("MISHAP_RUN");
    disk = take_variable("MISHAP_DISK");
    if (disk)
        write_back(AT_FDCWD, ".", 100, true);
}

__attribute__((destructor)) static void end(void)
{
    if (disk)
        cut_power();
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's are reserved names. */

/* A kill loses nothing that is merely unsynced, so the real disk need not be waited for. */
int fsync(int file)
{
    step("sync", "");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    if (disk)
        write_back(AT_FDCWD, path, 100, false);
    return 0;
}

int fdatasync(int file)
{
    return fsync(file);
}

/* It follows the writing of a file in a hidden folder, and promises nothing of the disk. */
int sync_file_range(int file, off64_t offset, off64_t size, unsigned flags)
{
    (void)offset, (void)size, (void)flags;
    char link[PATH_MAX], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) > 0)
        step("stage", path);
    return 0;
}

ssize_t pwrite64(int file, const void *bytes, size_t size, off64_t offset)
{
    step("write", "");
    return syscall(SYS_pwrite64, file, bytes, size, offset);
}

int mkdir(const char *path, mode_t mode)
{
    if (access(path, F_OK) != 0)
        step("mkdir", path);
    return (int)syscall(SYS_mkdirat, AT_FDCWD, path, mode);
}

/* Holds on to an inode that is about to lose its name, so that no new file gets its number. */
static void pin(const char *path)
{
    if (disk)
        open_at(AT_FDCWD, path, O_PATH);
}

int rename(const char *from, const char *to)
{
    step("rename", to);
    pin(to);
    return (int)syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0);
}

static int unlink_as(const char *call, const char *path, int flags)
{
    step(call, path);
    pin(path);
    return (int)syscall(SYS_unlinkat, AT_FDCWD, path, flags);
}

int unlink(const char *path)
{
    return unlink_as("unlink", path, 0);
}

int rmdir(const char *path)
{
    return unlink_as("rmdir", path, AT_REMOVEDIR);
}

int remove(const char *path)
{
    return unlink(path) == 0 ? 0 : rmdir(path);
}

int flock(int file, int operation)
{
    if (syscall(SYS_flock, file, operation) == 0)
        return 0;
    int cause = errno;
    step("wait", "");
    errno = cause;
    return -1;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
