#include "formats/read/packed/walk.h"

#include "files/fence.h"

#include "base/memory.h"
#include "formats/read/packed/ods.h"
#include "formats/read/packed/xlsx.h"

#include <string.h>
#include <sys/stat.h>

enum { MOST_FOLDERS = 32, MOST_PACKINGS = 4, LONGEST_NAME = 255 };

/* A folder, a zip file or a workbook that is being gone through. */
typedef struct {
    char *name;
    char *path;       /* of a folder */
    gp_zip *zip;      /* of a zip file */
    GPtrArray *names; /* of either, in order */
    gp_workbook book;
    unsigned next, count;
    int packings; /* archives that its members lie in */
    size_t held;  /* bytes in memory, with those of the levels above */
} level;

struct gp_walk {
    const gp_progress *progress;
    level levels[MOST_FOLDERS + MOST_PACKINGS];
    int depth;
    char *name; /* of the file in hand, with its stream, or without one its path */
    char *path;
    gp_stream *stream;
    bool is_taken;
    gp_stream *file; /* the archive on disk that it came from */
    gp_allowance allowance;
};

gp_walk *gp_walk_new(const char *name, gp_stream *stream, const gp_progress *progress)
{
    gp_walk *walk = g_new0(gp_walk, 1);
    walk->progress = progress;
    walk->name = g_strdup(name);
    walk->path = stream ? NULL : g_strdup(name);
    walk->stream = stream;
    return walk;
}

static void drop_file(gp_walk *walk)
{
    g_clear_pointer(&walk->stream, gp_stream_free);
    g_clear_pointer(&walk->name, g_free);
    g_clear_pointer(&walk->path, g_free);
    walk->is_taken = false;
}

static void leave_level(gp_walk *walk)
{
    level *last = &walk->levels[--walk->depth];
    g_free(last->name);
    g_free(last->path);
    g_clear_pointer(&last->zip, gp_zip_free);
    g_clear_pointer(&last->names, g_ptr_array_unref);
    gp_workbook_clear(&last->book);
}

void gp_walk_free(gp_walk *walk)
{
    drop_file(walk);
    while (walk->depth > 0)
        leave_level(walk);
    gp_stream_free(walk->file);
    g_free(walk);
}

static int compare_names(const void *first, const void *second)
{
    return strverscmp(*(char *const *)first, *(char *const *)second);
}

static void enter_level(gp_walk *walk, level new)
{
    if (new.names)
        g_ptr_array_sort(new.names, compare_names);
    const GPtrArray *members = new.names ? new.names : new.book.sheets;
    g_assert(members);
    new.count = members->len;
    new.name = g_steal_pointer(&walk->name);
    walk->levels[walk->depth++] = new;
    drop_file(walk);
}

static void fail_file(gp_walk *walk, const char *failure)
{
    gp_stream *failed = gp_stream_failed(failure);
    gp_stream_free(walk->stream);
    walk->stream = failed;
}

static void enter_folder(gp_walk *walk)
{
    gp_error error;
    if (!gp_fence_check(walk->path, &error)) {
        fail_file(walk, GP_FENCE_REFUSAL);
        return;
    }
    g_autoptr(GError) failure = NULL;
    g_autoptr(GDir) folder = g_dir_open(walk->path, 0, &failure);
    if (!folder || walk->depth == MOST_FOLDERS) {
        fail_file(walk, folder ? "folders lie deeper than the limit of 32" : failure->message);
        return;
    }
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(folder));)
        g_ptr_array_add(names, g_strdup(name));
    enter_level(walk, (level){.path = g_steal_pointer(&walk->path), .names = names});
}

/* Inside a folder, a link could lead in a circle or out of it, and a pipe could wait for ever. */
static void open_path(gp_walk *walk)
{
    struct stat status;
    bool is_inner = walk->depth > 0, exists = stat(walk->path, &status) == 0;
    if (exists && S_ISDIR(status.st_mode) &&
        !(is_inner && g_file_test(walk->path, G_FILE_TEST_IS_SYMLINK))) {
        enter_folder(walk);
    } else if (exists && is_inner && !S_ISREG(status.st_mode)) {
        gp_progress_notice(walk->progress, "%s: passed over, since it is %s", walk->name,
                           S_ISDIR(status.st_mode) ? "a link to a folder" : "no ordinary file");
        drop_file(walk);
    } else {
        walk->stream = gp_stream_open(walk->path);
    }
}

/* Other programs' documents that happen to be zip files. */
static const char *name_document(const gp_zip *zip)
{
    static const struct {
        const char *part, *meaning;
    } documents[] = {
        {"word/document.xml", "this is a Word document: save it as PDF or plain text"},
        {"ppt/presentation.xml", "this is a PowerPoint file: save it as PDF"},
        {"xl/workbook.bin", "this is a binary Excel workbook: save it as xlsx"},
        {"Index/Document.iwa", "this is a Numbers or Pages file: export it as xlsx or PDF"},
        {"META-INF/container.xml", "this is an EPUB or InDesign file: turn it into a PDF"},
        {"META-INF/manifest.xml",
         "this is an OpenDocument file, but no spreadsheet: save it as PDF"},
        {"SudokuData", "this is a saved HoDoKu game: copy its givens from HoDoKu"},
    };
    for (int i = 0; i < GP_LENGTH(documents); i++)
        if (gp_zip_has(zip, documents[i].part))
            return documents[i].meaning;
    return NULL;
}

/* Fills in the level's workbook or its names. */
static bool list_archive(level *new, gp_error *error)
{
    bool is_xlsx = gp_xlsx_recognises(new->zip);
    if (is_xlsx || gp_ods_recognises(new->zip)) {
        gp_workbook_init(&new->book);
        if ((is_xlsx ? gp_xlsx_read : gp_ods_read)(new->zip, &new->book, error) &&
            gp_workbook_finish(&new->book, error))
            return true;
        gp_workbook_clear(&new->book);
        return gp_fail_within(error, "cannot read the workbook");
    }
    const char *meaning = name_document(new->zip);
    if (meaning)
        return gp_fail(error, "%s", meaning);
    new->names = g_ptr_array_new();
    g_autofree const char **names = gp_zip_names(new->zip);
    for (const char **name = names; *name; name++)
        g_ptr_array_add(new->names, (char *)*name);
    return true;
}

static void enter_archive(gp_walk *walk, int packings)
{
    size_t held = walk->depth > 0 ? walk->levels[walk->depth - 1].held : 0;
    g_autoptr(GBytes) bytes = gp_stream_whole(walk->stream, GP_MAX_HELD_BYTES - held);
    if (!bytes) {
        fail_file(walk, walk->stream->failure);
        return;
    }
    gp_error error;
    level new = {.packings = packings, .held = held + g_bytes_get_size(bytes)};
    new.zip = gp_zip_open(bytes, &walk->allowance, &error);
    if (new.zip && list_archive(&new, &error)) {
        enter_level(walk, new);
        return;
    }
    g_clear_pointer(&new.zip, gp_zip_free);
    fail_file(walk, error.message);
}

static size_t fetch_through(gp_stream *stream, char *to, size_t room)
{
    gp_stream *file = stream->state;
    size_t size = gp_stream_read(file, to, room);
    if (size == 0 && file->failure)
        gp_stream_fail(stream, "%s", file->failure);
    return size;
}

/* The allowance measures the outermost file, so that stays open until all within it are done. */
static void start_allowance(gp_walk *walk)
{
    gp_stream_free(walk->file);
    walk->file = walk->stream;
    walk->allowance = (gp_allowance){.file = walk->file};
    walk->stream = gp_stream_new(fetch_through, walk->file, NULL, walk->file->size);
}

/* Leaves a plain file in hand, or none if it was an archive that has now been entered. */
static void unpack(gp_walk *walk)
{
    int packings = walk->depth > 0 ? walk->levels[walk->depth - 1].packings : 0;
    for (; walk->stream; packings++) {
        bool is_gzip = gp_stream_starts_with(walk->stream, "\x1F\x8B");
        if (!is_gzip && !gp_stream_starts_with(walk->stream, "PK\3\4") &&
            !gp_stream_starts_with(walk->stream, "PK\5\6"))
            return;
        if (packings == 0)
            start_allowance(walk);
        if (packings >= MOST_PACKINGS)
            fail_file(walk, "archives lie inside one another deeper than the limit of 4");
        else if (is_gzip)
            walk->stream = gp_gunzip(walk->stream, &walk->allowance);
        else
            enter_archive(walk, packings + 1);
    }
}

/* What systems and programs leave beside a user's files. */
static bool is_litter(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return name[0] == '.' || g_str_has_prefix(name, "~$") || strstr(path, "__MACOSX") ||
           g_ascii_strcasecmp(name, "Thumbs.db") == 0 ||
           g_ascii_strcasecmp(name, "desktop.ini") == 0;
}

static char *make_printable(const char *name)
{
    char *shown = g_utf8_make_valid(name, MIN(strlen(name), LONGEST_NAME));
    for (char *at = shown; *at; at++)
        *at = g_ascii_iscntrl(*at) ? '?' : *at;
    return shown;
}

static void take_sheet(gp_walk *walk, const level *from, gp_worksheet *sheet)
{
    if (sheet->text->len == 0)
        return;
    g_autofree char *shown = g_strdelimit(make_printable(sheet->name), "/", '-');
    walk->name =
        from->count == 1 ? g_strdup(from->name) : g_strdup_printf("%s[%s]", from->name, shown);
    walk->stream = gp_stream_of_bytes(g_string_free_to_bytes(g_steal_pointer(&sheet->text)));
}

static void take_named(gp_walk *walk, const level *from, const char *name)
{
    if (is_litter(name))
        return;
    g_autofree char *shown = make_printable(name);
    walk->name = g_build_filename(from->name, shown, NULL);
    if (from->path)
        walk->path = g_build_filename(from->path, name, NULL);
    else
        walk->stream = gp_zip_read(from->zip, name);
}

bool gp_walk_next(gp_walk *walk, gp_member *member)
{
    if (walk->is_taken)
        drop_file(walk);
    while (walk->name || walk->depth > 0) {
        if (walk->path)
            open_path(walk);
        unpack(walk);
        level *last = &walk->levels[MAX(walk->depth, 1) - 1];
        if (walk->stream) {
            bool is_inner = walk->depth > 0 && g_strcmp0(walk->name, walk->levels[0].name) != 0;
            *member = (gp_member){walk->name, walk->stream, is_inner};
            return walk->is_taken = true;
        }
        if (last->next == last->count)
            leave_level(walk);
        else if (last->names)
            take_named(walk, last, last->names->pdata[last->next++]);
        else
            take_sheet(walk, last, last->book.sheets->pdata[last->next++]);
    }
    return false;
}

void gp_walk_position(const gp_walk *walk, uint64_t *done, uint64_t *total)
{
    const gp_stream *file = walk->depth == 0 && walk->file ? walk->file : walk->stream;
    bool has_many = walk->depth > 0 && walk->levels[0].count > 1;
    *done = has_many ? walk->levels[0].next : file ? file->position : 0;
    *total = has_many ? walk->levels[0].count : file ? file->size : 0;
}
