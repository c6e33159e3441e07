#include "publish/week/client.h"

#include "publish/change.h"
#include "publish/week/desk.h"
#include "publish/week/numbers.h"

typedef struct commission {
    const gp_schedule *client;
    const gp_edition *desk;
    const gp_edition *wanted; /* without slots */
    const char *name;         /* of the edition whose folder is locked */
    bool again;
    bool is_drafted;
} commission;

/* A puzzle keeps its place in its day, so that its solution finds the same place in the next. */
static void take_slots(const gp_schedule *client, const gp_edition *desk, gp_edition *draft)
{
    for (int i = 0; i < (int)desk->slots->len; i++) {
        const gp_slot *source = gp_edition_slot(desk, i);
        gp_day day = gp_day_of(source->date);
        if (!day || !gp_schedule_takes(client, gp_schedule_feature(client, source->feature),
                                       day + client->delay))
            continue;
        gp_slot slot = *source;
        g_strlcpy(slot.source, source->name, sizeof slot.source);
        gp_day_write(day + client->delay, slot.date);
        int place = gp_slot_place(source);
        gp_schedule_name_slot(client, &slot, place,
                              place > 0 || g_str_has_suffix(source->name, "-1"));
        g_array_append_val(draft->slots, slot);
    }
}

/* The client's edition of the desk's week, whatever delay it was made with. */
static bool find_made(const gp_publisher *publisher, const commission *week, gp_edition **made,
                      gp_error *error)
{
    gp_edition_filter filter = {.publication = week->wanted->publication,
                                .reprint_of = week->desk->name,
                                .originals = true};
    g_autoptr(GPtrArray) found = gp_publisher_list(publisher, &filter, error);
    *made = found && found->len ? g_ptr_array_steal_index(found, 0) : NULL;
    return found != NULL;
}

static bool check_free(const gp_publisher *publisher, const commission *week, gp_error *error)
{
    const gp_edition *wanted = week->wanted;
    g_autoptr(GPtrArray) weeks =
        gp_weeks_list(publisher, wanted->publication, gp_day_of(wanted->first_date),
                      gp_day_of(wanted->last_date), error);
    g_autoptr(gp_edition) namesake = NULL;
    if (!weeks || !gp_publisher_find(publisher, wanted->name, &namesake, error))
        return false;
    const gp_edition *other = weeks->len ? weeks->pdata[0] : namesake;
    return !other || gp_fail_as(error, GP_ERROR_CONFLICT,
                                "its share of %s would overlap %s: withdraw that edition, or give "
                                "the client a first_date after %s",
                                week->desk->name, other->name, wanted->last_date);
}

static bool draft_again(gp_revision *revision, commission *week, const char *name, gp_error *error)
{
    const gp_edition *made;
    if (!gp_revision_find(revision, name, &made, error))
        return false;
    if (!made || !week->again)
        return true;
    gp_edition *draft = gp_revision_draft(revision, made, error);
    if (!draft)
        return false;
    g_free(draft->settings);
    draft->settings = g_strdup(week->wanted->settings);
    week->is_drafted = true;
    return true;
}

static bool draft_week(gp_revision *revision, void *context, gp_error *error)
{
    commission *week = context;
    const gp_publisher *publisher = revision->publisher;
    g_autoptr(gp_edition) made = NULL;
    const gp_edition *desk;
    week->is_drafted = false;
    if (!find_made(publisher, week, &made, error))
        return false;
    if (made)
        return !g_str_equal(made->name, week->name) ||
               draft_again(revision, week, made->name, error);
    if (!gp_revision_find(revision, week->desk->name, &desk, error))
        return false;
    if (!desk) /* a rival has withdrawn it */
        return true;
    g_autoptr(gp_edition) wanted = gp_edition_copy(week->wanted);
    wanted->reprint_of = g_strdup(desk->name);
    wanted->role = GP_ROLE_CLIENT;
    wanted->formats = g_strdup(desk->formats);
    take_slots(week->client, desk, wanted);
    if (!wanted->slots->len)
        return true;
    gp_edition *draft =
        check_free(publisher, week, error) ? gp_revision_draft(revision, wanted, error) : NULL;
    week->is_drafted = draft != NULL;
    return draft && gp_week_number(publisher, week->client, draft, false, error);
}

static bool confirm_week(gp_revision *revision, void *context, gp_error *error)
{
    const commission *week = context;
    gp_edition *draft = revision->drafts->pdata[0];
    return draft->serial || gp_week_number(revision->publisher, week->client, draft, true, error);
}

bool gp_client_make_week(const gp_publisher *publisher, const gp_schedule *client,
                         const gp_edition *desk, bool again, int *made, gp_error *error)
{
    gp_day start = gp_day_of(desk->first_date);
    if (!start)
        return true;
    g_autoptr(gp_edition) wanted = gp_week_new(client, start + client->delay);
    commission week = {client, desk, wanted, wanted->name, again, false};
    g_autoptr(gp_edition) present = NULL;
    if (!find_made(publisher, &week, &present, error))
        return false;
    if (present && !again)
        return true;
    if (present)
        week.name = present->name;
    gp_publisher own = *publisher;
    const char *formats = client->client->formats;
    if (*formats && !gp_file_types_parse(formats, &own.formats, error))
        return false;
    if (!gp_change_make(&own, &(gp_change){week.name, draft_week, confirm_week, &week}, error))
        return false;
    *made += week.is_drafted;
    return true;
}
