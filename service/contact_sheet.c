#include "service/contact_sheet.h"

#include "render/contact_sheet.h"

#define BETWEEN " · "

typedef struct {
    const gp_look *look;
    GArray *contacts;
} gathering;

static void clear_contact(void *data)
{
    gp_contact *contact = data;
    g_free(contact->title);
    g_free(contact->caption);
}

/* How hard it is, and on a second line where it was printed. */
static char *make_caption(const gp_wording *wording, const gp_row *row)
{
    const gp_place *place = row->extra;
    const gp_shape *shape = row->record->puzzle.shape;
    const gp_difficulty *difficulty = &row->record->difficulty;
    GString *text = g_string_new(gp_wording_grade(wording, difficulty->grade));
    if (difficulty->minutes > 0) {
        g_autofree char *number = gp_wording_number(wording, difficulty->minutes / 100.0, 1);
        g_autofree char *minutes =
            gp_wording_fill(wording, "book.puzzle.minutes", "number", number, NULL);
        g_string_append_printf(text, BETWEEN "%s", minutes);
    }
    if (shape != GP_CLASSIC)
        g_string_append_printf(text, BETWEEN "%s", shape->name);
    if (place->edition)
        g_string_append_printf(text, "\n%s", place->date ? place->date : place->edition);
    if (place->number) {
        g_autofree char *figures = g_strdup_printf("%d", place->number);
        g_autofree char *number = gp_wording_fill(wording, "week.number", "number", figures, NULL);
        g_string_append_printf(text, BETWEEN "%s", number);
    }
    return g_string_free(text, false);
}

static bool add_contact(void *context, const gp_row *row, gp_error *error)
{
    gathering *g = context;
    gp_contact contact = {.puzzle = row->record->puzzle};
    if (g->contacts->len == GP_MAX_CONTACTS)
        return gp_fail_usage(
            error,
            "a contact sheet has a limit of %d puzzles: narrow the query, or give " GP_OPTION(
                "limit"),
            GP_MAX_CONTACTS);
    if (!gp_look_symbols(g->look, contact.puzzle.shape, &contact.symbols, error))
        return false;
    contact.title = g_strdup(row->record->keys.id);
    contact.caption = make_caption(g->look->wording, row);
    g_array_append_val(g->contacts, contact);
    return true;
}

bool gp_write_contact_sheet(const gp_call *call, const gp_query *query,
                            const gp_template_request *request, const char *path,
                            gp_query_result *result, gp_error *error)
{
    g_auto(gp_look) look = {0};
    g_autoptr(GArray) contacts = g_array_new(false, false, sizeof(gp_contact));
    g_array_set_clear_func(contacts, clear_contact);
    gp_rows rows = {GP_FACT_ALL, true, add_contact, &(gathering){&look, contacts}};
    if (!gp_look_read(&look, request, error) || !gp_find_puzzles(call, query, &rows, result, error))
        return false;
    result->count = contacts->len;
    if (contacts->len == 0)
        return gp_fail_as(error, GP_ERROR_NOT_FOUND, "no puzzle matches, so %s was not written",
                          path);
    return gp_look_load_fonts(&look, error) &&
           gp_contact_sheet_write((gp_contact *)(void *)contacts->data, (int)contacts->len,
                                  &look.style, look.fonts, path, error);
}
