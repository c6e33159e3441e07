/* Import: files wait in a tray, a hidden folder, while what was read from them is reviewed. Nothing
 * reaches the catalogue until it is stored. */
#include "service/import.h"
#include "service/seen.h"
#include "studio/folder.h"
#include "studio/request.h"

#include "files/fence.h"
#include "formats/scan/scanned.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_FILES = 20000, MOST_TRAY_MB = 2048, MOST_SHOWN = 48, MOST_TO_MEND = 200 };

static json_t *list_tray(uint64_t *bytes)
{
    g_auto(GStrv) names = studio_list(STUDIO_TRAY);
    json_t *files = json_array();
    *bytes = 0;
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_build_filename(STUDIO_TRAY, *name, NULL);
        struct stat status;
        if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode))
            continue;
        json_array_append_new(files, json_pack("{s:o, s:I}", "name", studio_string(*name), "bytes",
                                               (json_int_t)status.st_size));
        *bytes += status.st_size;
    }
    return files;
}

static json_t *show_tray(G_GNUC_UNUSED studio_request *request, gp_error *error)
{
    uint64_t bytes;
    return gp_fence_check(STUDIO_TRAY, error) ? json_pack("{s:o}", "files", list_tray(&bytes))
                                              : NULL;
}

static json_t *upload(studio_request *request, gp_error *error)
{
    const char *name = studio_need(request, "name", error);
    uint64_t bytes;
    json_auto_t *files = list_tray(&bytes);
    if (json_array_size(files) >= MOST_FILES ||
        bytes + g_bytes_get_size(request->upload) > (uint64_t)MOST_TRAY_MB << 20) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "one import takes up to %d files and %d MB: store these first", MOST_FILES,
                     MOST_TRAY_MB);
        return NULL;
    }
    g_autofree char *path = name ? studio_store(STUDIO_TRAY, name, request->upload, error) : NULL;
    return path ? json_object() : NULL;
}

static bool remove_files(const char *const *names, gp_error *error)
{
    for (; *names; names++) {
        g_autofree char *path = studio_path(STUDIO_TRAY, *names, error);
        if (!path)
            return false;
        if (unlink(path) != 0 && errno != ENOENT)
            return gp_fail(error, "cannot remove %s: %s", path, g_strerror(errno));
    }
    rmdir(STUDIO_TRAY); /* only if it is empty */
    return true;
}

/* Takes the `files` out of the tray. */
static json_t *take_out(studio_request *request, gp_error *error)
{
    g_auto(GStrv) names = studio_texts(request, "files");
    return remove_files((const char *const *)names, error) ? show_tray(request, error) : NULL;
}

/* The request's `files`, which it names so that none is stored that was not reviewed. The caller
 * frees `*paths`. */
static bool read_input(const studio_request *request, gp_input *input, char ***paths,
                       gp_error *error)
{
    const char *order = studio_text(request, "date_order"), *shape = studio_text(request, "shape");
    *paths = studio_texts(request, "files");
    *input =
        (gp_input){.names = (const char *const *)*paths,
                   .options = {.history = studio_flag(request, "is_history"),
                               .date_order = !order                      ? GP_DATES_UNSTATED
                                             : g_str_equal(order, "dmy") ? GP_DATES_DAY_FIRST
                                                                         : GP_DATES_MONTH_FIRST}};
    for (char **path = *paths; *path; path++) {
        char *whole = studio_path(STUDIO_TRAY, *path, error);
        if (!whole)
            return false;
        g_free(*path);
        *path = whole;
    }
    return !shape || (input->options.shape = gp_shape_find(shape, error));
}

typedef struct {
    json_t *sound, *to_mend;
    json_t *pictures; /* of clear but unsound readings whose rows are still to come, by puzzle */
    json_int_t broken, fresh, doubtful;
} review;

static json_t *entry_json(const gp_entry *entry)
{
    char word[GP_TEXT_SIZE];
    gp_puzzle_write(&entry->record.puzzle, word);
    return json_pack("{s:s, s:s, s:o, s:I, s:s, s:o}", "puzzle", word, "shape",
                     entry->record.puzzle.shape->name, "file", studio_string(entry->source), "line",
                     (json_int_t)entry->line, "date", entry->date, "number",
                     entry->number == GP_NO_NUMBER ? json_null() : json_integer(entry->number));
}

/* A doubtful grid never becomes a row, so this is where it joins those to mend. */
static void see_grid(void *context, const gp_entry *entry, const gp_scanned *grid)
{
    review *found = context;
    bool is_doubtful = grid->kind == GP_SCANNED_DOUBTFUL;
    found->doubtful += is_doubtful;
    if (!grid->picture || json_array_size(found->to_mend) >= MOST_TO_MEND)
        return;
    g_autofree char *picture =
        g_base64_encode(g_bytes_get_data(grid->picture, NULL), g_bytes_get_size(grid->picture));
    json_auto_t *json = entry_json(entry);
    if (!is_doubtful) {
        json_object_set_new(found->pictures, json_string_value(json_object_get(json, "puzzle")),
                            json_string(picture));
        return;
    }
    json_t *doubts = json_array();
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        if (grid->cells[cell].doubt)
            json_array_append_new(doubts, json_integer(cell));
    json_object_update_new(json, json_pack("{s:s, s:o}", "picture", picture, "doubts", doubts));
    json_array_append(found->to_mend, json);
}

static bool take_row(void *context, const gp_row *row, G_GNUC_UNUSED gp_error *error)
{
    review *found = context;
    gp_error fault;
    bool is_sound = row->record->count.status == GP_STATUS_UNIQUE &&
                    gp_entry_verify_solution(row->entry, &fault) == GP_FAULT_NONE;
    json_t *list = is_sound ? found->sound : found->to_mend;
    bool is_new = is_sound && gp_trail_verdict(row->extra) == GP_SEEN_NEW;
    found->broken += !is_sound;
    found->fresh += is_new;
    if (json_array_size(list) < (is_sound ? MOST_SHOWN : MOST_TO_MEND)) {
        json_t *json = entry_json(row->entry);
        json_object_set_new(json, "is_new", json_boolean(is_new));
        json_object_set(
            json, "picture",
            json_object_get(found->pictures, json_string_value(json_object_get(json, "puzzle"))));
        json_array_append_new(list, json);
    }
    return true;
}

static json_t *read_tray(studio_request *request, gp_error *error)
{
    json_auto_t *sound = json_array();
    json_auto_t *to_mend = json_array();
    json_auto_t *pictures = json_object();
    review found = {.sound = sound, .to_mend = to_mend, .pictures = pictures};
    const gp_scan_watcher watcher = {see_grid, &found};
    gp_seen_request asked = {.keeps_broken = true, .rows = {.put = take_row, .context = &found}};
    g_auto(GStrv) paths = NULL;
    gp_seen_result result;
    if (!read_input(request, &asked.input, &paths, error))
        return NULL;
    asked.input.options.scan_watcher = &watcher;
    if (!gp_seen(&request->call, &asked, &result, error))
        return NULL;
    return json_pack("{s:O, s:O, s:I, s:I, s:I, s:I}", "sound", sound, "to_mend", to_mend, "broken",
                     found.broken + found.doubtful, "puzzles",
                     (json_int_t)result.puzzles + found.doubtful, "new", found.fresh, "unread",
                     (json_int_t)result.rejected - found.doubtful);
}

/* The files, and then `mended`, the puzzles that the user has put right, as text. */
static json_t *store(studio_request *request, gp_error *error)
{
    gp_import_request asked = {.published = studio_text(request, "published")};
    g_auto(GStrv) paths = NULL;
    gp_import_result read, mended = {0};
    if (!read_input(request, &asked.input, &paths, error) ||
        !gp_import(&request->call, &asked, &read, error))
        return NULL;
    asked.input = (gp_input){.text = studio_text(request, "mended")};
    g_auto(GStrv) names = studio_texts(request, "files");
    if ((asked.input.text && !gp_import(&request->call, &asked, &mended, error)) ||
        !remove_files((const char *const *)names, error))
        return NULL;
    return json_pack("{s:I, s:I, s:I, s:I, s:I, s:I}", "added",
                     (json_int_t)read.added + (json_int_t)mended.added, "known",
                     (json_int_t)read.known + (json_int_t)mended.known, "recorded",
                     (json_int_t)read.recorded + (json_int_t)mended.recorded, "repeats",
                     (json_int_t)read.repeats + (json_int_t)mended.repeats, "rejected",
                     (json_int_t)read.tally.rejected, "mended", (json_int_t)mended.tally.accepted);
}

const studio_route studio_import_routes[] = {
    {"import/tray", STUDIO_READS, show_tray},    {"import/upload", STUDIO_UPLOADS, upload},
    {"import/remove", STUDIO_CHANGES, take_out}, {"import/review", STUDIO_WORKS, read_tray},
    {"import/store", STUDIO_WORKS, store},       {0},
};
