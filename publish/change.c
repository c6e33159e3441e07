#include "publish/change.h"

#include "db/reserve.h"
#include "publish/digest.h"
#include "publish/followers.h"
#include "publish/staging.h"

/* An attempt is lost only to a rival that succeeded, so this is far more than a busy day needs. */
enum { MOST_ATTEMPTS = 200 };

static gp_revision start_revision(const gp_publisher *publisher, int attempt)
{
    return (gp_revision){publisher, attempt, gp_editions_new(), gp_editions_new(),
                         .allow_repeats = publisher->allow_repeats};
}

static void clear_revision(gp_revision *revision)
{
    g_ptr_array_unref(revision->read);
    g_ptr_array_unref(revision->drafts);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(gp_revision, clear_revision)

bool gp_revision_find(gp_revision *revision, const char *name, const gp_edition **edition,
                      gp_error *error)
{
    gp_edition *found = NULL;
    bool is_read = gp_publisher_find(revision->publisher, name, &found, error);
    if (found)
        g_ptr_array_add(revision->read, found);
    *edition = found;
    return is_read;
}

const gp_edition *gp_revision_read(gp_revision *revision, const char *name, gp_error *error)
{
    const gp_edition *edition = NULL;
    if (gp_revision_find(revision, name, &edition, error) && !edition) {
        gp_edition *late = gp_edition_require(revision->publisher->catalogue, name, error);
        if (late)
            g_ptr_array_add(revision->read, late);
        return late;
    }
    return edition;
}

gp_edition *gp_revision_draft(gp_revision *revision, const gp_edition *edition, gp_error *error)
{
    if (!gp_edition_maker_of(edition)) {
        gp_error_set(error, GP_ERROR_FAILED, "%s is imported history, which has no files",
                     edition->name);
        return NULL;
    }
    gp_file_types formats = revision->drafts->len ? 0 : revision->publisher->formats;
    gp_edition *draft = gp_edition_copy(edition);
    g_ptr_array_add(revision->drafts, draft);
    return gp_edition_choose_formats(draft, formats, error) ? draft : NULL;
}

static bool check_unchanged(gp_revision *revision, const gp_edition *read, gp_error *error)
{
    g_autoptr(gp_edition) now = NULL;
    if (!gp_edition_find(revision->publisher->catalogue, read->name, &now, error))
        return false;
    g_autofree char *before = gp_digest(read, NULL), *after = now ? gp_digest(now, NULL) : NULL;
    if (now && now->serial == read->serial && now->follows == read->follows &&
        g_str_equal(before, after))
        return true;
    revision->is_outdated = true;
    return gp_fail_as(error, GP_ERROR_BUSY, "other programs keep changing %s", read->name);
}

/* Of every week that the drafts could alter. */
static GHashTable *read_digests(const gp_revision *revision, gp_error *error)
{
    g_autoptr(GHashTable) digests = gp_digests_new();
    g_autoptr(GHashTable) publications = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *drafts = revision->drafts;
    for (unsigned i = 0; i < drafts->len; i++) {
        const gp_edition *draft = drafts->pdata[i];
        if (!draft->publication || !g_hash_table_add(publications, draft->publication))
            continue;
        gp_day first = INT_MAX, last = 0;
        for (unsigned k = i; k < drafts->len; k++) {
            const gp_edition *other = drafts->pdata[k];
            if (g_strcmp0(other->publication, draft->publication) != 0)
                continue;
            first = MIN(first, gp_day_of(other->first_date));
            last = MAX(last, gp_day_of(other->last_date));
        }
        g_autoptr(gp_timeline) timeline =
            gp_timeline_read(revision->publisher, draft->publication, first, last, error);
        if (!timeline)
            return NULL;
        gp_digests_add(digests, timeline);
    }
    return g_steal_pointer(&digests);
}

static bool store_draft(gp_revision *revision, const gp_edition *draft, gp_error *error)
{
    gp_catalogue *catalogue = revision->publisher->catalogue;
    if (draft->is_withdrawn)
        return gp_edition_withdraw(catalogue, draft, revision->never_printed, error);
    gp_reservation result =
        draft->serial ? gp_edition_store(catalogue, draft, revision->allow_repeats,
                                         revision->never_printed, error)
                      : gp_edition_reserve(catalogue, draft, revision->allow_repeats, error);
    revision->is_outdated = result == GP_RESERVE_NAME_EXISTS || result == GP_RESERVE_SOLUTION_TAKEN;
    return result == GP_RESERVED;
}

/* Marks an edition as unfinished, and adds it to `touched`, which takes it over. */
static bool touch(const gp_publisher *publisher, gp_edition *edition, GPtrArray *touched,
                  gp_error *error)
{
    g_ptr_array_add(touched, edition);
    char *folder = g_canonicalize_filename(gp_publisher_out(publisher, edition), NULL);
    g_free(edition->folder);
    edition->folder = folder;
    edition->finished = false;
    return gp_edition_mark(publisher->catalogue, edition, folder, false, error);
}

static bool touch_named(const gp_publisher *publisher, const char *name, GPtrArray *touched,
                        gp_error *error)
{
    g_autoptr(GPtrArray) found =
        gp_edition_list(publisher->catalogue, &(gp_edition_filter){.name = name}, error);
    return found && touch(publisher, g_ptr_array_steal_index(found, 0), touched, error);
}

/* The drafts come first. `after` is used up. */
static bool touch_all(const gp_revision *revision, GHashTable *before, GHashTable *after,
                      GPtrArray *touched, gp_error *error)
{
    const gp_publisher *publisher = revision->publisher;
    for (unsigned i = 0; i < revision->drafts->len; i++) {
        const gp_edition *draft = revision->drafts->pdata[i];
        g_hash_table_remove(after, draft->name);
        if (draft->is_withdrawn ? !touch(publisher, gp_edition_copy(draft), touched, error)
                                : !touch_named(publisher, draft->name, touched, error))
            return false;
    }
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(after), (GCompareFunc)g_strcmp0);
    for (const GList *name = names; name; name = name->next)
        if (g_strcmp0(g_hash_table_lookup(before, name->data),
                      g_hash_table_lookup(after, name->data)) != 0 &&
            !touch_named(publisher, name->data, touched, error))
            return false;
    return true;
}

/* Step 4, within the caller's transaction. */
static bool store(gp_revision *revision, const gp_change *change, GPtrArray *touched,
                  gp_error *error)
{
    for (unsigned i = 0; i < revision->read->len; i++)
        if (!check_unchanged(revision, revision->read->pdata[i], error))
            return false;
    if (change->confirm && !change->confirm(revision, change->context, error))
        return false;
    if (!gp_followers_draft(revision->publisher->catalogue, revision->drafts, error))
        return false;
    g_autoptr(GHashTable) before = read_digests(revision, error);
    if (!before)
        return false;
    for (unsigned i = 0; i < revision->drafts->len; i++)
        if (!store_draft(revision, revision->drafts->pdata[i], error))
            return false;
    g_autoptr(GHashTable) after = read_digests(revision, error);
    return after && touch_all(revision, before, after, touched, error);
}

static bool write_proof(gp_staging *staging, gp_revision *revision, const gp_change *change,
                        gp_error *error)
{
    if (change->confirm && !change->confirm(revision, change->context, error))
        return false;
    const gp_edition *draft = revision->drafts->pdata[0];
    if (!gp_folder_commit(staging->folder, draft, error))
        return false;
    if (draft->serial)
        return true;
    gp_edition *proof = gp_edition_copy(draft);
    for (int i = 0; i < (int)proof->slots->len; i++)
        proof->last_number = MAX(proof->last_number, gp_edition_slot(proof, i)->number);
    g_ptr_array_add(revision->publisher->proofs, proof);
    return true;
}

/* Steps 2 to 4. `touched` stays empty unless something was stored. */
static bool attempt(gp_staging *staging, gp_revision *revision, const gp_change *change,
                    GPtrArray *touched, gp_error *error)
{
    const gp_publisher *publisher = revision->publisher;
    if (!change->draft(revision, change->context, error))
        return false;
    if (!revision->drafts->len)
        return true;
    const gp_edition *first = revision->drafts->pdata[0];
    if (publisher->take_draft)
        return publisher->take_draft(publisher->context, first, error);
    if (!first->is_withdrawn && !gp_staging_draw(staging, first, error))
        return false;
    if (!gp_progress_check(publisher->progress, error))
        return false;
    if (publisher->dry_run)
        return write_proof(staging, revision, change, error);
    gp_catalogue_begin(publisher->catalogue);
    if (store(revision, change, touched, error))
        return gp_catalogue_end(publisher->catalogue, error);
    gp_catalogue_abandon(publisher->catalogue);
    return false;
}

static bool settle_touched(gp_staging *staging, const gp_publisher *publisher, GPtrArray *touched,
                           gp_error *error)
{
    gp_progress to_the_end = publisher->progress ? *publisher->progress : (gp_progress){0};
    to_the_end.cancelled = NULL;
    gp_publisher settler = *publisher;
    staging->publisher.progress = settler.progress = publisher->progress ? &to_the_end : NULL;

    g_autoptr(gp_edition) first = g_ptr_array_steal_index(touched, 0);
    bool is_done = gp_staging_settle(staging, first, error);
    gp_staging_clear(staging);
    gp_error later;
    if (gp_editions_settle(&settler, touched, is_done ? error : &later))
        return is_done;
    if (!is_done)
        gp_progress_warn(publisher->progress, "%s", later.message);
    return false;
}

bool gp_change_make(const gp_publisher *publisher, const gp_change *change, gp_error *error)
{
    g_autoptr(GPtrArray) known =
        gp_edition_list(publisher->catalogue, &(gp_edition_filter){.name = change->name}, error);
    g_auto(gp_staging) staging = {0};
    if (!known || !gp_staging_open(&staging, publisher, change->name,
                                   known->len ? known->pdata[0] : NULL, error))
        return false;
    for (int number = 0; number < MOST_ATTEMPTS; number++) {
        gp_revision revision = start_revision(publisher, number);
        g_autoptr(GPtrArray) touched = gp_editions_new();
        bool is_made = attempt(&staging, &revision, change, touched, error);
        clear_revision(&revision); /* a large book's slots take megabytes */
        if (is_made)
            return !touched->len || settle_touched(&staging, publisher, touched, error);
        if (!revision.is_outdated)
            break;
    }
    return false;
}

GPtrArray *gp_change_foresee(const gp_publisher *publisher, const gp_change *change,
                             gp_error *error)
{
    for (int number = 0; number < MOST_ATTEMPTS; number++) {
        g_auto(gp_revision) revision = start_revision(publisher, number);
        g_autoptr(GPtrArray) touched = gp_editions_new();
        if (!change->draft(&revision, change->context, error))
            break;
        gp_catalogue_begin(publisher->catalogue);
        bool is_stored = store(&revision, change, touched, error);
        gp_catalogue_abandon(publisher->catalogue);
        if (is_stored)
            return g_steal_pointer(&touched);
        if (!revision.is_outdated)
            break;
    }
    return NULL;
}
