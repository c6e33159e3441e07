#include "publish/edition.h"

#include "base/rng.h"
#include "publish/choose.h"
#include "publish/request.h"

#include <string.h>

gp_edition *gp_edition_draft(gp_revision *revision, const gp_edition *wanted, gp_error *error)
{
    const gp_edition *made;
    if (!gp_revision_find(revision, wanted->name, &made, error))
        return NULL;
    if (!made)
        return gp_revision_draft(revision, wanted, error);
    if (!gp_request_compare(made, wanted, error))
        return NULL;
    gp_edition *draft = gp_revision_draft(revision, made, error);
    if (!draft)
        return NULL;
    gp_progress_notice(revision->publisher->progress, "%s exists already, and keeps its puzzles.",
                       made->name);
    g_free(draft->settings);
    draft->settings = g_strdup(wanted->settings);
    return draft;
}

bool gp_edition_fill(const gp_revision *revision, gp_edition *draft, const gp_order *orders,
                     int order_count, gp_error *error)
{
    uint64_t salt = gp_hash(draft->name, strlen(draft->name)) + revision->attempt;
    g_autoptr(GArray) records = gp_choose(revision->publisher, orders, order_count, salt, error);
    for (int i = 0; records && i < (int)records->len; i++)
        gp_edition_slot(draft, i)->record = g_array_index(records, gp_record, i);
    return records != NULL;
}

typedef struct commission {
    const gp_edition *wanted;
    const gp_order *orders;
    int order_count;
} commission;

static bool draft_and_fill(gp_revision *revision, void *context, gp_error *error)
{
    const commission *asked = context;
    gp_edition *draft = gp_edition_draft(revision, asked->wanted, error);
    if (!draft)
        return false;
    return draft->serial ||
           gp_edition_fill(revision, draft, asked->orders, asked->order_count, error);
}

bool gp_edition_publish(const gp_publisher *publisher, gp_edition *draft, const gp_order *orders,
                        int order_count, gp_error *error)
{
    gp_request_record(draft, orders, order_count);
    commission asked = {draft, orders, order_count};
    return gp_change_make(publisher, &(gp_change){draft->name, draft_and_fill, .context = &asked},
                          error);
}
