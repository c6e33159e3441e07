#include "publish/staging.h"

#include "base/bits.h"
#include "db/reserve.h"
#include "publish/digest.h"
#include "publish/name.h"

const gp_edition_maker *gp_edition_maker_of(const gp_edition *edition)
{
    return edition->kind == GP_EDITION_WEEK   ? &gp_week_maker
           : edition->kind == GP_EDITION_BOOK ? &gp_book_maker
                                              : NULL;
}

static bool read_formats(const gp_edition *edition, gp_file_types *formats, gp_error *error)
{
    *formats = gp_edition_maker_of(edition)->default_formats;
    return !edition->formats || gp_file_types_parse(edition->formats, formats, error);
}

bool gp_edition_choose_formats(gp_edition *edition, gp_file_types formats, gp_error *error)
{
    if (!formats && !read_formats(edition, &formats, error))
        return false;
    gp_file_types possible = gp_edition_maker_of(edition)->possible_formats;
    if (formats & ~possible) {
        g_autofree char *names = gp_file_types_write(possible);
        return gp_fail_usage(error, GP_OPTION("formats") ": a %s has no %s: choose among %s",
                             gp_edition_kind_name(edition->kind),
                             gp_file_type_name(gp_bits_first(formats & ~possible)), names);
    }
    g_free(edition->formats);
    edition->formats = gp_file_types_write(formats);
    return true;
}

static bool open_staging(gp_staging *staging, const gp_publisher *publisher, const char *name,
                         const char *out, bool waits, gp_error *error)
{
    if (!gp_edition_name_check(name, error))
        return false;
    staging->publisher = *publisher;
    staging->publisher.out = staging->out = g_strdup(out);
    staging->absolute_out = g_canonicalize_filename(out, NULL);
    g_autofree char *folder = g_strconcat(name, publisher->dry_run ? "-proof" : "", NULL);
    staging->folder = gp_folder_open(&staging->publisher, folder, waits, error);
    return staging->folder != NULL;
}

bool gp_staging_open(gp_staging *staging, const gp_publisher *publisher, const char *name,
                     const gp_edition *known, gp_error *error)
{
    return open_staging(staging, publisher, name, gp_publisher_out(publisher, known), true, error);
}

void gp_staging_clear(gp_staging *staging)
{
    g_clear_pointer(&staging->folder, gp_folder_free);
    g_clear_pointer(&staging->out, g_free);
    g_clear_pointer(&staging->absolute_out, g_free);
    g_clear_pointer(&staging->digest, g_free);
}

/* An edition and its neighbours, as they were at one moment. */
typedef struct scene {
    gp_edition *edition;   /* NULL if there is none of that name */
    gp_timeline *timeline; /* for a week */
    char *digest;
} scene;

static void clear_scene(scene *seen)
{
    gp_edition_free(seen->edition);
    gp_timeline_free(seen->timeline);
    g_free(seen->digest);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(scene, clear_scene)

static bool surround(scene *seen, const gp_publisher *publisher, gp_error *error)
{
    if (seen->edition->kind == GP_EDITION_WEEK) {
        seen->timeline = gp_timeline_around(publisher, seen->edition, error);
        if (!seen->timeline)
            return false;
    }
    seen->digest = gp_digest(seen->edition, seen->timeline);
    return true;
}

static bool read_scene(scene *seen, const gp_publisher *publisher, const char *name,
                       gp_error *error)
{
    gp_catalogue_begin_reading(publisher->catalogue);
    gp_edition_find(publisher->catalogue, name, &seen->edition, error);
    if (seen->edition && !gp_edition_maker_of(seen->edition))
        g_clear_pointer(&seen->edition, gp_edition_free);
    if (seen->edition)
        surround(seen, publisher, error);
    return gp_catalogue_end(publisher->catalogue, error);
}

static int count_lines(const char *text)
{
    int count = 0;
    for (; text && *text; text++)
        count += *text == '\n';
    return count;
}

/* A book has a puzzle for each line of its request, and a week has had at least one. */
static bool check_whole(const gp_edition *edition, gp_error *error)
{
    bool is_whole = edition->kind == GP_EDITION_BOOK
                        ? (int)edition->slots->len == count_lines(edition->request)
                        : edition->slots->len + edition->vacancies->len > 0;
    return is_whole || gp_fail(error,
                               "the catalogue lacks puzzles of %s; restore a backup, or withdraw "
                               "that edition and make it again",
                               edition->name);
}

static bool draw(gp_staging *staging, const scene *seen, gp_error *error)
{
    if (g_strcmp0(staging->digest, seen->digest) == 0)
        return true;
    g_clear_pointer(&staging->digest, g_free);
    const gp_edition *edition = seen->edition;
    gp_publisher publisher = staging->publisher;
    publisher.timeline = seen->timeline;
    if (!check_whole(edition, error) || !read_formats(edition, &publisher.formats, error) ||
        !gp_folder_restart(staging->folder, error) ||
        !gp_edition_maker_of(edition)->render(&publisher, edition, staging->folder, error))
        return false;
    staging->digest = g_strdup(seen->digest);
    return true;
}

bool gp_staging_draw(gp_staging *staging, const gp_edition *draft, gp_error *error)
{
    /* Borrowed, since a large book's slots take megabytes. */
    g_auto(scene) seen = {.edition = (gp_edition *)draft};
    bool is_drawn = surround(&seen, &staging->publisher, error) && draw(staging, &seen, error);
    seen.edition = NULL;
    return is_drawn;
}

/* `*is_current` is false if a rival changed what the files show while they were being written. */
static bool mark_finished(const gp_staging *staging, const scene *written, bool *is_current,
                          gp_error *error)
{
    gp_catalogue *catalogue = staging->publisher.catalogue;
    g_auto(scene) now = {0};
    gp_catalogue_begin(catalogue);
    read_scene(&now, &staging->publisher, written->edition->name, error);
    *is_current = now.edition && g_strcmp0(now.digest, written->digest) == 0;
    if (*is_current)
        gp_edition_mark(catalogue, now.edition, staging->absolute_out, true, error);
    return gp_catalogue_end(catalogue, error);
}

static bool write_files(gp_staging *staging, const char *name, gp_error *error)
{
    for (bool is_current = false; !is_current;) {
        g_auto(scene) seen = {0};
        if (!read_scene(&seen, &staging->publisher, name, error))
            return false;
        /* If it has been withdrawn, whoever did that removes its files. */
        if (!seen.edition || (seen.edition->finished && !staging->digest))
            return true;
        if (!draw(staging, &seen, error))
            return false;
        g_clear_pointer(&staging->digest, g_free);
        if (!gp_folder_commit(staging->folder, seen.edition, error) ||
            !mark_finished(staging, &seen, &is_current, error))
            return false;
    }
    return true;
}

/* An edition that has since taken the name and the folder replaces the files by itself. */
static bool remove_files(gp_staging *staging, const gp_edition *withdrawn, gp_error *error)
{
    gp_catalogue *catalogue = staging->publisher.catalogue;
    g_autoptr(GPtrArray) heirs =
        gp_edition_list(catalogue, &(gp_edition_filter){.name = withdrawn->name}, error);
    if (!heirs)
        return false;
    const gp_edition *heir = heirs->len ? heirs->pdata[0] : NULL;
    bool is_replaced = heir && g_strcmp0(heir->folder, staging->absolute_out) == 0;
    if (!is_replaced && !gp_folder_remove(staging->folder, error))
        return false;
    return gp_edition_mark(catalogue, withdrawn, staging->absolute_out, true, error);
}

bool gp_staging_settle(gp_staging *staging, const gp_edition *edition, gp_error *error)
{
    if (edition->is_withdrawn)
        return remove_files(staging, edition, error) ||
               gp_fail_as(error, error->kind,
                          "%s; %s is withdrawn, and withdrawing it again removes its files",
                          error->message, edition->name);
    return write_files(staging, edition->name, error) ||
           gp_fail_as(
               error, error->kind,
               "%s; the puzzles of %s are kept, and '" GP_ACTION("edition reprint") "' finishes it",
               error->message, edition->name);
}

static bool settle(const gp_publisher *publisher, const gp_edition *edition, bool waits,
                   gp_error *error)
{
    /* A withdrawn edition's files are where the catalogue says, whatever this run writes to. */
    gp_publisher own = *publisher;
    g_autofree char *absolute = own.out ? g_canonicalize_filename(own.out, NULL) : NULL;
    if (edition->is_withdrawn && g_strcmp0(absolute, edition->folder) != 0)
        own.out = edition->folder;
    g_auto(gp_staging) staging = {0};
    if (!open_staging(&staging, &own, edition->name, gp_publisher_out(&own, edition), waits, error))
        return false;
    return gp_staging_settle(&staging, edition, error);
}

bool gp_editions_settle(const gp_publisher *publisher, const GPtrArray *editions, gp_error *error)
{
    bool all_done = true;
    for (unsigned i = 0; i < editions->len; i++) {
        gp_error cause;
        if (settle(publisher, editions->pdata[i], true, &cause))
            continue;
        if (all_done)
            *error = cause;
        else
            gp_progress_warn(publisher->progress, "%s", cause.message);
        all_done = false;
    }
    return all_done;
}

int gp_leftovers_settle(const gp_publisher *run, const gp_edition *beside)
{
    if (run->dry_run)
        return 0;
    gp_publisher here = *run;
    here.out = gp_publisher_out(run, beside);
    const gp_publisher *publisher = &here;
    gp_error error;
    g_autoptr(GPtrArray) editions =
        gp_edition_list(publisher->catalogue, &(gp_edition_filter){.unfinished = true}, &error);
    g_autofree char *out = g_canonicalize_filename(publisher->out, NULL);
    int finished = 0;
    for (unsigned i = 0; editions && i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        if (g_strcmp0(edition->folder, out) != 0)
            continue;
        if (settle(publisher, edition, false, &error))
            finished++;
        else if (error.kind != GP_ERROR_BUSY && error.kind != GP_ERROR_CANCELLED)
            gp_progress_warn(publisher->progress, "%s", error.message);
    }
    g_auto(GStrv) begun = gp_folders_begun(publisher->out);
    for (char **name = begun; *name; name++)
        gp_folder_free(gp_folder_open(publisher, *name, false, &error));
    return finished;
}
