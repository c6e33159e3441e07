#include "publish/staging.h"

#include "base/bits.h"
#include "publish/name.h"

const gp_edition_maker *gp_edition_maker_of(const gp_edition *edition)
{
    return edition->kind == GP_EDITION_WEEK   ? &gp_week_maker
           : edition->kind == GP_EDITION_BOOK ? &gp_book_maker
                                              : NULL;
}

static bool settle_formats(gp_file_types *formats, const gp_edition *edition, gp_error *error)
{
    const gp_edition_maker *maker = gp_edition_maker_of(edition);
    if (!*formats && edition->formats && !gp_file_types_parse(edition->formats, formats, error))
        return false;
    if (!*formats)
        *formats = maker->default_formats;
    gp_file_types impossible = *formats & ~maker->possible_formats;
    if (!impossible)
        return true;
    g_autofree char *possible = gp_file_types_write(maker->possible_formats);
    return gp_fail_usage(error, GP_OPTION("formats") ": a %s has no %s: choose among %s",
                         gp_edition_kind_name(edition->kind),
                         gp_file_type_name(gp_bits_first(impossible)), possible);
}

static const char *settle_out(const gp_publisher *publisher, const gp_edition *edition)
{
    if (publisher->out)
        return publisher->out;
    g_autofree char *usual = g_canonicalize_filename(GP_DEFAULT_OUT, NULL);
    bool is_elsewhere = edition->folder && !g_str_equal(edition->folder, usual) &&
                        g_file_test(edition->folder, G_FILE_TEST_IS_DIR);
    return is_elsewhere ? edition->folder : GP_DEFAULT_OUT;
}

bool gp_staging_open(gp_staging *staging, const gp_publisher *publisher, gp_edition *edition,
                     gp_error *error)
{
    staging->publisher = *publisher;
    if (!gp_edition_name_check(edition->name, error) ||
        !settle_formats(&staging->publisher.formats, edition, error))
        return false;
    staging->publisher.out = staging->out = g_strdup(settle_out(publisher, edition));
    g_free(edition->formats);
    edition->formats = gp_file_types_write(staging->publisher.formats);
    g_free(edition->folder);
    edition->folder = g_canonicalize_filename(staging->out, NULL);

    g_autofree char *name = g_strconcat(edition->name, publisher->dry_run ? "-proof" : "", NULL);
    staging->folder = gp_folder_open(&staging->publisher, name, error);
    return staging->folder != NULL;
}

bool gp_staging_render(gp_staging *staging, const gp_edition *edition, gp_error *error)
{
    return gp_edition_maker_of(edition)->render(&staging->publisher, edition, staging->folder,
                                                error);
}

bool gp_staging_commit(gp_staging *staging, gp_edition *edition, gp_error *error)
{
    if (staging->publisher.dry_run)
        return gp_folder_commit(staging->folder, edition, error);
    edition->finished = true;
    if (gp_folder_commit(staging->folder, edition, error) &&
        gp_edition_update(staging->publisher.catalogue, edition, error))
        return true;
    return gp_fail(
        error, "%s; the puzzles of %s are kept, and '" GP_ACTION("edition reprint") "' finishes it",
        error->message, edition->name);
}

void gp_staging_clear(gp_staging *staging)
{
    g_clear_pointer(&staging->folder, gp_folder_free);
    g_clear_pointer(&staging->out, g_free);
}

static bool write_edition(const gp_publisher *publisher, gp_edition *edition, gp_error *error)
{
    g_auto(gp_staging) staging = {0};
    return gp_staging_open(&staging, publisher, edition, error) &&
           gp_staging_render(&staging, edition, error) &&
           gp_staging_commit(&staging, edition, error);
}

static GPtrArray *unsettle(gp_catalogue *catalogue, const gp_edition *edition,
                           const char *former_settings, gp_error *error)
{
    const gp_edition_maker *maker = gp_edition_maker_of(edition);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    if (maker && maker->list_dependents &&
        !maker->list_dependents(catalogue, edition, former_settings, names, error))
        return NULL;
    for (unsigned i = 0; i < names->len; i++) {
        g_autoptr(gp_edition) dependent = NULL;
        if (!gp_edition_find(catalogue, names->pdata[i], &dependent, error))
            return NULL;
        if (!dependent)
            continue;
        dependent->finished = false;
        if (!gp_edition_update(catalogue, dependent, error))
            return NULL;
    }
    return g_steal_pointer(&names);
}

GPtrArray *gp_edition_unsettle_dependents(gp_catalogue *catalogue, const gp_edition *edition,
                                          gp_error *error)
{
    return unsettle(catalogue, edition, NULL, error);
}

bool gp_edition_write(const gp_publisher *publisher, gp_edition *edition, const char *settings,
                      gp_error *error)
{
    g_autofree char *former_settings = edition->settings;
    edition->settings = g_strdup(settings);
    if (publisher->dry_run)
        return write_edition(publisher, edition, error);
    g_auto(gp_staging) staging = {0};
    if (!gp_staging_open(&staging, publisher, edition, error) ||
        !gp_staging_render(&staging, edition, error))
        return false;
    g_autoptr(GPtrArray) dependents =
        unsettle(publisher->catalogue, edition, former_settings, error);
    return dependents && gp_staging_commit(&staging, edition, error) &&
           gp_editions_rewrite(publisher, dependents, error);
}

bool gp_editions_rewrite(const gp_publisher *publisher, const GPtrArray *names, gp_error *error)
{
    gp_publisher as_before = *publisher;
    as_before.formats = 0;
    for (unsigned i = 0; i < names->len; i++) {
        g_autoptr(gp_edition) edition = NULL;
        if (!gp_edition_find(publisher->catalogue, names->pdata[i], &edition, error) ||
            (edition && !write_edition(&as_before, edition, error)))
            return gp_fail_within(error, "%s", (const char *)names->pdata[i]);
    }
    return true;
}
