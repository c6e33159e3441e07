#include "publish/followers.h"

#include <string.h>

static bool is_altered(const gp_edition *before, const gp_edition *after, const char *name)
{
    const gp_slot *was = gp_slot_find(before->slots, name), *is = gp_slot_find(after->slots, name);
    return was && is ? !gp_puzzle_equal(&was->record.puzzle, &is->record.puzzle) : was != is;
}

/* Returns whether the follower is altered. A day that it withdrew alone stays withdrawn. */
static bool follow(gp_edition *follower, const gp_edition *before, const gp_edition *after)
{
    if (after->is_withdrawn) {
        follower->is_withdrawn = follower->role == GP_ROLE_CLIENT;
        return follower->is_withdrawn;
    }
    for (int i = (int)follower->vacancies->len - 1; i >= 0; i--) {
        const gp_slot *vacancy = gp_slot_at(follower->vacancies, i);
        if (!vacancy->is_alone && is_altered(before, after, gp_slot_source(vacancy)))
            gp_slot_move(vacancy, follower->vacancies, follower->slots);
    }
    bool is_reached = false;
    for (int i = (int)follower->slots->len - 1; i >= 0; i--) {
        gp_slot *slot = gp_edition_slot(follower, i);
        if (!is_altered(before, after, gp_slot_source(slot)))
            continue;
        is_reached = true;
        const gp_slot *source = gp_slot_find(after->slots, gp_slot_source(slot));
        if (source) {
            slot->record = source->record;
            memcpy(slot->target, source->target, sizeof slot->target);
        } else {
            gp_slot_move(slot, follower->slots, follower->vacancies);
        }
    }
    return is_reached;
}

bool gp_followers_draft(gp_catalogue *catalogue, GPtrArray *drafts, gp_error *error)
{
    for (unsigned i = 0; i < drafts->len; i++) {
        const gp_edition *draft = drafts->pdata[i];
        if (!draft->serial)
            continue;
        gp_edition_filter filter = {.reprint_of = draft->name, .with_slots = true};
        g_autoptr(GPtrArray) followers = gp_edition_list(catalogue, &filter, error);
        if (followers && followers->len == 0)
            continue;
        g_autoptr(gp_edition) stored =
            followers ? gp_edition_require(catalogue, draft->name, error) : NULL;
        if (!stored)
            return false;
        while (followers->len) {
            g_autoptr(gp_edition) follower = g_ptr_array_steal_index(followers, 0);
            if (follow(follower, stored, draft))
                g_ptr_array_add(drafts, g_steal_pointer(&follower));
        }
    }
    return true;
}
