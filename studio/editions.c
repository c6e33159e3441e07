#include "studio/editions.h"

#include "base/memory.h"
#include "base/rng.h"
#include "files/fence.h"
#include "files/zip_writer.h"
#include "studio/folder.h"

#include <string.h>
#include <sys/stat.h>

/* An edition's folder holds folders of pages and pieces, and nothing deeper. */
enum { DEEPEST = 2 };

/* Fails if writing under `path` could lead through a link to a folder outside `root`. */
static bool check_links(const char *path, const char *root, int depth, gp_error *error)
{
    if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) && !gp_path_is_inside(path, root))
        return gp_fail(error, "%s is a link to somewhere that the studio may not write: remove it",
                       path);
    g_autoptr(GDir) listing = depth <= DEEPEST ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        /* A file is replaced by renaming, which follows no link. */
        g_autofree char *inner = g_build_filename(path, name, NULL);
        if (g_file_test(inner, G_FILE_TEST_IS_DIR) && !check_links(inner, root, depth + 1, error))
            return false;
    }
    return true;
}

/* A change may reach any edition, since weeks show each other's solutions. */
static bool check_edition_links(G_GNUC_UNUSED void *context, const gp_row *row, gp_error *error)
{
    const gp_edition *edition = row->extra;
    g_autofree char *path =
        edition->folder ? g_build_filename(edition->folder, edition->name, NULL) : NULL;
    return !path || gp_path_is_inside(edition->folder, STUDIO_OUT) ||
           check_links(path, edition->folder, 1, error);
}

static void note_edition(void *written, const gp_edition *edition, G_GNUC_UNUSED const char *folder)
{
    json_array_append_new(written, studio_string(edition->name));
}

bool studio_publisher(const studio_request *request, const char *out, json_t *written,
                      gp_publisher *publisher, gp_error *error)
{
    *publisher = (gp_publisher){
        .out = out,
        .seed = studio_integer(request, "seed", 0, INT64_MAX, (int64_t)(gp_rng_system_seed() >> 1)),
        .edition_written = note_edition,
        .context = written};
    const char *formats = studio_text(request, "formats");
    return (!formats || gp_file_types_parse(formats, &publisher->formats, error)) &&
           check_links(STUDIO_OUT, ".", 0, error) &&
           gp_editions_list(&request->call, &(gp_edition_filter){0},
                            &(gp_rows){.put = check_edition_links}, error);
}

static json_t *text_or_null(const char *text)
{
    return studio_string(text && *text ? text : NULL);
}

static json_t *measure_json(int value, double unit)
{
    return value == GP_UNMEASURED ? json_null() : json_real(value * unit);
}

/* A vacancy has no keys and no difficulty. */
static json_t *slots_json(const gp_edition *edition, const GArray *slots, bool are_vacancies)
{
    json_t *array = json_array();
    for (int i = 0; slots && i < (int)slots->len; i++) {
        const gp_slot *slot = gp_slot_at(slots, i);
        const gp_record *record = &slot->record;
        json_t *json =
            json_pack("{s:o, s:s, s:s, s:i, s:o}", "edition", studio_string(edition->name), "slot",
                      slot->name, "date", slot->date, "number", slot->number, "feature",
                      text_or_null(slot->feature));
        json_array_append_new(array, json);
        if (are_vacancies)
            continue;
        char word[GP_TEXT_SIZE];
        gp_puzzle_write(&record->puzzle, word);
        json_object_update_new(json,
                               json_pack("{s:s, s:s, s:s, s:s, s:o, s:o}", "id", record->keys.id,
                                         "puzzle", word, "shape", record->puzzle.shape->name,
                                         "grade", gp_grade_name(record->difficulty.grade), "rating",
                                         measure_json(record->difficulty.rating, 0.1), "minutes",
                                         measure_json(record->difficulty.minutes, 0.01)));
    }
    return array;
}

static bool add_edition(void *editions, const gp_row *row, G_GNUC_UNUSED gp_error *error)
{
    const gp_edition *it = row->extra;
    json_array_append_new(
        editions, json_pack("{s:o, s:s, s:o, s:s, s:s, s:i, s:b, s:o, s:s, s:o, s:o, s:o, s:o}",
                            "name", studio_string(it->name), "kind", gp_edition_kind_name(it->kind),
                            "publication", studio_string(it->publication), "first_date",
                            it->first_date, "last_date", it->last_date, "puzzles", it->slot_count,
                            "finished", it->finished, "reprint_of", text_or_null(it->reprint_of),
                            "created", it->created, "folder", text_or_null(it->folder), "formats",
                            text_or_null(it->formats), "slots", slots_json(it, it->slots, false),
                            "vacancies", slots_json(it, it->vacancies, true)));
    return true;
}

json_t *studio_editions_json(const studio_request *request, const gp_edition_filter *filter,
                             gp_error *error)
{
    json_auto_t *editions = json_array();
    const gp_rows rows = {.put = add_edition, .context = editions};
    return gp_editions_list(&request->call, filter, &rows, error) ? json_incref(editions) : NULL;
}

static json_t *list(studio_request *request, gp_error *error)
{
    json_t *editions = studio_editions_json(request, &(gp_edition_filter){0}, error);
    return editions ? json_pack("{s:o}", "editions", editions) : NULL;
}

/* The edition that the argument `edition` names. */
static json_t *find(const studio_request *request, bool with_slots, gp_error *error)
{
    const char *name = studio_need(request, "edition", error);
    json_auto_t *found =
        name ? studio_editions_json(
                   request, &(gp_edition_filter){.name = name, .with_slots = with_slots}, error)
             : NULL;
    if (found && !json_array_size(found))
        gp_error_set(error, GP_ERROR_NOT_FOUND, "there is no edition '%s'", name);
    return json_incref(json_array_get(found, 0));
}

/* Adds the regular files under `folder`/`below` as "below/name". It follows no link. */
static void list_files(const char *folder, const char *below, int depth, json_t *files)
{
    g_autofree char *inner = g_build_filename(folder, below, NULL);
    g_auto(GStrv) names = studio_list(inner);
    for (char **name = names; *name; name++) {
        g_autofree char *relative = g_build_filename(below, *name, NULL);
        g_autofree char *path = g_build_filename(folder, relative, NULL);
        struct stat status;
        if (**name == '.' || lstat(path, &status) != 0)
            continue;
        if (S_ISREG(status.st_mode))
            json_array_append_new(files, json_pack("{s:s, s:I}", "path", relative, "bytes",
                                                   (json_int_t)status.st_size));
        else if (S_ISDIR(status.st_mode) && depth < DEEPEST)
            list_files(folder, relative, depth + 1, files);
    }
}

/* The edition with its own folder as `path`, and the `files` in that. Only those can be had. */
static json_t *find_with_files(const studio_request *request, bool with_slots, gp_error *error)
{
    json_t *edition = find(request, with_slots, error);
    if (!edition)
        return NULL;
    const char *out = json_string_value(json_object_get(edition, "folder"));
    g_autofree char *path =
        out ? g_build_filename(out, json_string_value(json_object_get(edition, "name")), NULL)
            : NULL;
    json_t *files = json_array();
    if (path && gp_path_is_inside(path, out))
        list_files(path, "", 1, files);
    json_object_set_new(edition, "path", studio_string(path));
    json_object_set_new(edition, "files", files);
    return edition;
}

static const char *file_name_at(const json_t *edition, size_t index)
{
    return json_string_value(
        json_object_get(json_array_get(json_object_get(edition, "files"), index), "path"));
}

static GBytes *read_file(const json_t *edition, const char *name, gp_error *error)
{
    g_autofree char *path =
        g_build_filename(json_string_value(json_object_get(edition, "path")), name, NULL);
    return studio_map(path, error);
}

static json_t *show(studio_request *request, gp_error *error)
{
    return find_with_files(request, true, error);
}

static json_t *send_file(studio_request *request, gp_error *error)
{
    const char *name = studio_need(request, "path", error);
    json_auto_t *edition = name ? find_with_files(request, false, error) : NULL;
    for (size_t i = 0; edition && file_name_at(edition, i); i++) {
        if (!g_str_equal(name, file_name_at(edition, i)))
            continue;
        /* Anything but a picture is only ever a download, so that it cannot run as our page. */
        bool is_picture = g_str_has_suffix(name, ".png");
        request->file_name = is_picture ? NULL : g_path_get_basename(name);
        return studio_reply_file(request, read_file(edition, name, error),
                                 is_picture ? "image/png" : "application/octet-stream");
    }
    if (edition)
        gp_error_set(error, GP_ERROR_NOT_FOUND, "the edition has no file '%s'", name);
    return NULL;
}

static void clear_entry(void *pointer)
{
    gp_zip_entry *entry = pointer;
    g_free((char *)entry->name);
    g_bytes_unref(entry->contents);
}

static json_t *send_archive(studio_request *request, gp_error *error)
{
    json_auto_t *edition = find_with_files(request, false, error);
    if (!edition)
        return NULL;
    const char *name = studio_text(request, "edition");
    g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(gp_zip_entry));
    g_array_set_clear_func(entries, clear_entry);
    for (size_t i = 0; file_name_at(edition, i); i++) {
        gp_zip_entry entry = {g_build_filename(name, file_name_at(edition, i), NULL),
                              read_file(edition, file_name_at(edition, i), error)};
        g_array_append_val(entries, entry);
        if (!entry.contents)
            return NULL;
    }
    request->file_name = g_strconcat(name, ".zip", NULL);
    return studio_reply_file(request,
                             gp_zip_write((const gp_zip_entry *)entries->data, entries->len, error),
                             "application/zip");
}

static json_t *reprint(studio_request *request, gp_error *error)
{
    g_auto(GStrv) sets = studio_texts(request, "set");
    json_auto_t *written = json_array();
    gp_reprint_request asked = {.edition = studio_need(request, "edition", error),
                                .reprint = {.as = studio_text(request, "as"),
                                            .template_name = studio_text(request, "template"),
                                            .sets = (const char *const *)sets,
                                            .keeps_design = studio_flag(request, "keep_design")}};
    if (!asked.edition ||
        !studio_publisher(request, asked.reprint.as ? STUDIO_OUT : NULL, written, &asked.publisher,
                          error) ||
        !gp_editions_reprint(&request->call, &asked, error))
        return NULL;
    return json_pack("{s:O}", "editions", written);
}

GP_NAMES(action_name, [GP_AMEND_SWAP] = "swap", [GP_AMEND_WITHDRAW] = "withdraw",
         [GP_AMEND_EXCHANGE] = "exchange", [GP_AMEND_RESTORE] = "restore")

static bool read_amendment(const studio_request *request, gp_amend_request *asked, gp_input *with,
                           gp_error *error)
{
    const char *action = studio_need(request, "action", error);
    int kind = action ? gp_name_find(action_name, "action", action, error) : -1;
    if (kind < 0 || !studio_need(request, "edition", error) ||
        (kind != GP_AMEND_WITHDRAW && !studio_need(request, "slot", error)) ||
        (kind == GP_AMEND_EXCHANGE && !studio_need(request, "other_slot", error)))
        return false;
    *with = (gp_input){.text = studio_text(request, "with")};
    *asked = (gp_amend_request){
        .amendment = {kind, studio_text(request, "edition"), studio_text(request, "slot"),
                      studio_text(request, "other_slot"),
                      .never_printed = studio_flag(request, "never_printed")},
        .with = with->text ? with : NULL};
    return true;
}

static json_t *foresee(studio_request *request, gp_error *error)
{
    gp_amend_request asked;
    gp_input with;
    g_autoptr(GPtrArray) touched = read_amendment(request, &asked, &with, error)
                                       ? gp_editions_foresee(&request->call, &asked, error)
                                       : NULL;
    if (!touched)
        return NULL;
    json_t *names = json_array();
    for (unsigned i = 0; i < touched->len; i++)
        note_edition(names, touched->pdata[i], NULL);
    return json_pack("{s:o}", "editions", names);
}

static json_t *amend(studio_request *request, gp_error *error)
{
    json_auto_t *written = json_array();
    gp_amend_request asked;
    gp_input with;
    if (!read_amendment(request, &asked, &with, error) ||
        !studio_publisher(request, NULL, written, &asked.publisher, error) ||
        !gp_editions_amend(&request->call, &asked, error))
        return NULL;
    return json_pack("{s:O}", "editions", written);
}

const studio_route studio_edition_routes[] = {
    {"editions", STUDIO_READS, list},           {"edition", STUDIO_READS, show},
    {"edition/file", STUDIO_READS, send_file},  {"edition/archive", STUDIO_READS, send_archive},
    {"edition/reprint", STUDIO_WORKS, reprint}, {"edition/foresee", STUDIO_CHANGES, foresee},
    {"edition/amend", STUDIO_WORKS, amend},     {0},
};
