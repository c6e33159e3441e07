#include "publish/upkeep.h"

#include "db/reserve.h"
#include "publish/digest.h"
#include "publish/manifest.h"

typedef struct merge_watch {
    gp_catalogue *here, *there;
    GHashTable *before_here, *before_there;
} merge_watch;

/* Of every week. */
static GHashTable *read_all_digests(gp_catalogue *catalogue, gp_error *error)
{
    g_autoptr(GHashTable) digests = gp_digests_new();
    g_autoptr(GPtrArray) editions = gp_edition_list(catalogue, &(gp_edition_filter){0}, error);
    for (unsigned i = 0; editions && i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        if (edition->kind != GP_EDITION_WEEK || g_hash_table_contains(digests, edition->name))
            continue;
        g_autoptr(gp_timeline) timeline = gp_timeline_read(&(gp_publisher){.catalogue = catalogue},
                                                           edition->publication, 0, 0, error);
        if (!timeline)
            return NULL;
        gp_digests_add(digests, timeline);
    }
    return editions ? g_steal_pointer(&digests) : NULL;
}

static bool before_merge(void *context, gp_error *error)
{
    merge_watch *watch = context;
    watch->before_here = read_all_digests(watch->here, error);
    watch->before_there = watch->before_here ? read_all_digests(watch->there, error) : NULL;
    return watch->before_there != NULL;
}

static bool after_merge(void *context, gp_error *error)
{
    const merge_watch *watch = context;
    g_autoptr(GHashTable) after = read_all_digests(watch->here, error);
    g_autoptr(GPtrArray) editions =
        after ? gp_edition_list(watch->here, &(gp_edition_filter){0}, error) : NULL;
    for (unsigned i = 0; editions && i < editions->len; i++) {
        const gp_edition *edition = editions->pdata[i];
        const char *digest = g_hash_table_lookup(watch->before_here, edition->name);
        if (!digest)
            digest = g_hash_table_lookup(watch->before_there, edition->name);
        if (g_strcmp0(digest, g_hash_table_lookup(after, edition->name)) != 0 &&
            !gp_edition_mark(watch->here, edition, edition->folder, false, error))
            return false;
    }
    return editions != NULL;
}

bool gp_editions_merge(gp_catalogue *catalogue, const gp_merge *merge, gp_merger *merger,
                       gp_error *error)
{
    merge_watch watch = {.here = catalogue, .there = merge->other};
    gp_merge watched = *merge;
    watched.watch = &(gp_merge_watch){before_merge, after_merge, &watch};
    bool is_merged = gp_catalogue_merge(catalogue, &watched, merger, error);
    g_clear_pointer(&watch.before_here, g_hash_table_unref);
    g_clear_pointer(&watch.before_there, g_hash_table_unref);
    return is_merged;
}

bool gp_manifests_check(gp_catalogue *catalogue, const gp_progress *progress, gp_error *error)
{
    g_autoptr(GPtrArray) editions = gp_edition_list(catalogue, &(gp_edition_filter){0}, error);
    for (unsigned i = 0; editions && i < editions->len; i++) {
        const gp_edition *listed = editions->pdata[i];
        g_autoptr(gp_edition) edition = NULL;
        if (listed->folder && !gp_edition_find(catalogue, listed->name, &edition, error))
            return false;
        if (!edition || !edition->finished || !edition->folder)
            continue;
        g_autofree char *path =
            g_build_filename(edition->folder, edition->name, GP_MANIFEST_NAME, NULL);
        g_autofree char *difference = gp_manifest_compare(path, edition);
        if (difference)
            gp_progress_warn(
                progress,
                "%s lists other puzzles than the catalogue does (%s). If the "
                "catalogue is the newer, '" GP_ACTION("edition reprint") " %s' mends the folder",
                path, difference, edition->name);
    }
    return editions != NULL;
}
