#include "service/seen.h"

#include "grid/rules.h"

#include <inttypes.h>

enum { PLACES_IN_DETAIL = 5 };

static const char *const match_names[] = {
    [GP_MATCH_TYPED] = "typed",
    [GP_MATCH_DISGUISE] = "disguise",
    [GP_MATCH_NEAR] = "near",
    [GP_MATCH_SOLUTION] = "solution",
};

static bool write_seen(const gp_row *row, GString *text)
{
    static const char *const names[GP_SEEN_COUNT] = {"new", "input", "stock", "published"};
    return gp_value_text(text, names[gp_trail_verdict(row->extra)]);
}

static bool write_match(const gp_row *row, GString *text)
{
    const gp_trail *trail = row->extra;
    const gp_sighting *best = gp_trail_best(trail);
    return (best || trail->earlier) &&
           gp_value_text(text, match_names[best ? best->match : trail->earlier_match]);
}

static bool write_known_as(const gp_row *row, GString *text)
{
    const gp_sighting *best = gp_trail_best(row->extra);
    return best && gp_value_text(text, best->id);
}

/* The usual columns of these names are null for a broken puzzle, which may be a near match. */
static bool write_edition(const gp_row *row, GString *text)
{
    const gp_sighting *best = gp_trail_best(row->extra);
    return best && gp_value_text(text, best->edition);
}

static bool write_slot(const gp_row *row, GString *text)
{
    const gp_sighting *best = gp_trail_best(row->extra);
    return best && *best->slot && gp_value_text(text, best->slot);
}

static bool write_date(const gp_row *row, GString *text)
{
    const gp_sighting *best = gp_trail_best(row->extra);
    return best && *best->date && gp_value_text(text, best->date);
}

static bool write_appearances(const gp_row *row, GString *text)
{
    const gp_trail *trail = row->extra;
    int count = 0;
    for (unsigned i = 0; i < trail->sighting_count; i++)
        count += trail->sightings[i].edition != NULL;
    return gp_value_integer(text, count);
}

static bool write_differences(const gp_row *row, GString *text)
{
    const gp_sighting *best = gp_trail_best(row->extra);
    char name[GP_CELL_NAME_SIZE];
    for (int i = 0; best && i < best->difference_count; i++)
        g_string_append_printf(
            text, "%s%s", i ? "," : "",
            gp_cell_name(row->record->puzzle.shape, best->differences[i].cell, name));
    return best && best->difference_count;
}

static bool write_repeats(const gp_row *row, GString *text)
{
    const gp_earlier *earlier = ((const gp_trail *)row->extra)->earlier;
    if (!earlier)
        return false;
    bool is_same_source = g_strcmp0(earlier->source, row->entry->source) == 0;
    if (is_same_source && earlier->line < row->entry->line)
        g_string_append_printf(text, "line %" PRId64, earlier->line);
    else if (!is_same_source && earlier->line)
        g_string_append_printf(text, "%s:%" PRId64, earlier->source, earlier->line);
    else
        g_string_append_printf(text, "puzzle %" PRIu64, earlier->index + 1);
    return true;
}

static void append_clue(GString *text, const gp_difference *difference, int value)
{
    if (difference->is_sum)
        g_string_append_printf(text, "%d", value);
    else if (value)
        g_string_append_c(text, gp_digit_symbol(value));
    else
        g_string_append(text, "empty");
}

static void describe_difference(GString *text, const gp_shape *shape,
                                const gp_difference *difference)
{
    char name[GP_CELL_NAME_SIZE];
    g_string_append_printf(text, ", %s%s is ", difference->is_sum ? "the sum at " : "",
                           gp_cell_name(shape, difference->cell, name));
    append_clue(text, difference, difference->typed);
    g_string_append(text, " in this copy but ");
    append_clue(text, difference, difference->printed);
    g_string_append(text, " in ours");
}

static void describe_best(GString *text, const gp_shape *shape, const gp_sighting *best)
{
    if (best->match >= GP_MATCH_NEAR)
        g_string_append_printf(text, "; %s %s",
                               best->match == GP_MATCH_NEAR ? "close to" : "same solution as",
                               best->id);
    for (int i = 0; i < best->difference_count; i++)
        describe_difference(text, shape, &best->differences[i]);
    if (best->number && *best->date)
        g_string_append_printf(text, "; No. %d", best->number);
    if (best->withdrawn)
        g_string_append(text, "; withdrawn");
}

static void describe_others(GString *text, const gp_trail *trail)
{
    unsigned places = 0;
    for (unsigned i = 1; i < trail->sighting_count; i++) {
        const gp_sighting *other = &trail->sightings[i];
        if (other->edition && ++places <= PLACES_IN_DETAIL)
            g_string_append_printf(text, "; also %s slot %s (%s%s)", other->edition, other->slot,
                                   match_names[other->match],
                                   other->withdrawn ? ", withdrawn" : "");
    }
    if (places > PLACES_IN_DETAIL) {
        g_autofree char *option = gp_mentions_spell(GP_OPTION("all"), trail->spelling);
        g_string_append_printf(text, "; and %u more, which %s lists", places - PLACES_IN_DETAIL,
                               option);
    }
}

static bool write_detail(const gp_row *row, GString *text)
{
    static const char *const what_repeats[] = {
        [GP_MATCH_TYPED] = "same puzzle as",
        [GP_MATCH_DISGUISE] = "disguise of",
        [GP_MATCH_SOLUTION] = "same solution as",
    };
    const gp_trail *trail = row->extra;
    g_autoptr(GString) clauses = g_string_new("");
    const gp_sighting *best = gp_trail_best(trail);
    if (best) {
        describe_best(clauses, row->record->puzzle.shape, best);
        describe_others(clauses, trail);
    }
    if (trail->earlier) {
        g_string_append_printf(clauses, "; %s ", what_repeats[trail->earlier_match]);
        write_repeats(row, clauses);
    }
    return clauses->len && gp_value_text(text, clauses->str + strlen("; "));
}

const gp_column gp_seen_columns[] = {
    {"seen", GP_VALUE_TEXT, .write = write_seen, "published, stock, input (earlier in it) or new"},
    {"match", GP_VALUE_TEXT, .write = write_match,
     "typed (cell for cell), disguise, near, or solution (another puzzle that has it)"},
    {"known_as", GP_VALUE_TEXT, .write = write_known_as, "The id of the puzzle that it matches"},
    {"edition", GP_VALUE_TEXT, .write = write_edition, "Where that was printed"},
    {"slot", GP_VALUE_TEXT, .write = write_slot, "Its place in that edition"},
    {"date", GP_VALUE_TEXT, .write = write_date, "When that was printed"},
    {"appearances", GP_VALUE_LITERAL, .write = write_appearances, "How many printings match"},
    {"differences", GP_VALUE_TEXT, .write = write_differences, "The cells that differ from print"},
    {"repeats", GP_VALUE_TEXT, .write = write_repeats, "The earlier input that it repeats"},
    {"detail", GP_VALUE_TEXT, .write = write_detail, "All of that in words"},
    {0},
};
