/* A week's files. */
#include "publish/maker.h"

#include "base/memory.h"
#include "publish/week/calendar.h"
#include "publish/week/dependents.h"
#include "publish/week/print.h"
#include "publish/week/web.h"
#include "render/week/keys.h"
#include "render/week/pages.h"
#include "render/week/proof.h"

static char *make_url(const char *pattern, const gp_edition *edition, const gp_slot *slot)
{
    char puzzle[GP_TEXT_SIZE];
    gp_puzzle_write(&slot->record.puzzle, puzzle);
    g_autofree char *publication = g_uri_escape_string(edition->publication, NULL, FALSE);
    g_autofree char *name = g_uri_escape_string(edition->name, NULL, FALSE);
    gp_label number = gp_number_text(slot->number, 0);
    const char *const pairs[] = {
        "publication", publication, "edition", name,        "slot", slot->name,
        "date",        slot->date,  "number",  number.text, "id",   slot->record.keys.id,
        "puzzle",      puzzle,      NULL,
    };
    return gp_placeholders_fill(pattern, pairs);
}

static void clear_panel(void *panel)
{
    g_free((char *)((gp_panel *)panel)->url);
}

static GArray *list_panels(const gp_edition *edition, const gp_calendar *calendar,
                           const gp_template *template, bool with_solutions)
{
    GArray *panels = g_array_new(FALSE, FALSE, sizeof(gp_panel));
    g_array_set_clear_func(panels, clear_panel);
    const char *url = gp_template_text(template, "qr.url");
    for (int i = 0; i < (int)edition->slots->len; i++) {
        const GPtrArray *solutions = gp_calendar_solutions(calendar, i);
        gp_panel panel = {
            .puzzle = gp_calendar_puzzle(calendar, i),
            .solutions = (const gp_feature *const *)solutions->pdata,
            .solution_count = with_solutions ? (int)solutions->len : 0,
            .url = *url ? make_url(url, edition, gp_edition_slot(edition, i)) : NULL,
        };
        g_array_append_val(panels, panel);
    }
    return panels;
}

static void add_item(gp_print_run *run, const gp_slot *slot, const char *item, gp_sheet *sheet,
                     gp_file_types formats)
{
    g_autofree char *stem = g_strconcat(slot->name, "-", item, NULL);
    GPtrArray *pages = g_ptr_array_new_with_free_func((GDestroyNotify)gp_sheet_free);
    g_ptr_array_add(pages, sheet);
    gp_print_run_add(run, stem, pages, formats);
}

static bool add_days(gp_print_run *run, const gp_edition *edition, const gp_calendar *calendar,
                     const gp_week_look *look, gp_file_types formats, gp_error *error)
{
    g_autoptr(GArray) panels =
        list_panels(edition, calendar, look->template,
                    gp_template_boolean(look->template, "solution.in_panel"));
    if (!gp_panels_check(look, (const gp_panel *)panels->data, (int)panels->len, error))
        return false;
    double width = gp_template_number(look->template, "panel.width");
    for (int i = 0; i < (int)panels->len; i++) {
        const gp_slot *slot = gp_edition_slot(edition, i);
        const gp_panel *panel = &g_array_index(panels, gp_panel, i);
        gp_grid_view puzzle = gp_feature_puzzle(panel->puzzle);
        gp_grid_view solution = gp_feature_solution(panel->puzzle, &look->grid, width);
        add_item(run, slot, "puzzle", gp_panel_bare(look, &puzzle, width), formats);
        add_item(run, slot, "solution", gp_panel_bare(look, &solution, width), formats);
        add_item(run, slot, "panel", gp_panel_lay_out(look, panel, width), formats);
    }
    return true;
}

static bool add_documents(gp_print_run *run, const gp_edition *edition, const gp_calendar *calendar,
                          const gp_week_look *look, gp_error *error)
{
    g_autoptr(GArray) listed = list_panels(edition, calendar, look->template, true);
    const gp_panel *panels = (const gp_panel *)listed->data;
    int count = (int)listed->len;
    gp_print_run_add(run, "proof", gp_proof_lay_out(look, edition->name, panels, count),
                     1U << GP_FILE_PDF);
    if (!gp_template_integer(look->template, "pages.columns"))
        return true;
    GPtrArray *pages = gp_pages_lay_out(look, panels, count, error);
    if (pages)
        gp_print_run_add(run, "pages", pages, 1U << GP_FILE_PDF);
    return pages != NULL;
}

static bool render(const gp_publisher *publisher, const gp_edition *edition, gp_folder *folder,
                   gp_error *error)
{
    gp_template *template =
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error);
    g_autoptr(gp_week_look) look = template ? gp_week_look_new(template, error) : NULL;
    g_autoptr(gp_calendar) calendar =
        look ? gp_calendar_read(publisher, edition, template, error) : NULL;
    if (!calendar)
        return false;
    g_autoptr(gp_print_run) run = gp_print_run_new(publisher, look, folder);
    return add_days(run, edition, calendar, look, publisher->formats, error) &&
           add_documents(run, edition, calendar, look, error) && gp_print_run_write(run, error) &&
           (!gp_file_types_have(publisher->formats, GP_FILE_HTML) ||
            gp_week_write_web(folder, edition, calendar, look, publisher->dry_run, error));
}

/* Another template changes the look. The days are the edition's own, and a prize puzzle stays one,
 * or a reprint would give its solution away. */
static bool keep_schedule(gp_template *fresh, const gp_template *stored, const char *origin,
                          gp_error *error)
{
    static const char *const keys[] = {
        "schedule.monday", "schedule.tuesday",     "schedule.wednesday", "schedule.thursday",
        "schedule.friday", "schedule.saturday",    "schedule.sunday",    "schedule.skip_dates",
        "prize.days",      "prize.solution_after", "prize.cells",
    };
    bool has_prize = gp_template_has(stored, "prize.days");
    for (int i = 0; i < GP_LENGTH(keys); i++)
        if ((has_prize || !g_str_has_prefix(keys[i], "prize.")) &&
            !gp_template_put(fresh, keys[i], gp_template_text(stored, keys[i]), origin, error))
            return false;
    return true;
}

static char *restyle(const gp_edition *edition, const char *template_name, const char *const *sets,
                     gp_error *error)
{
    g_autoptr(gp_template) stored =
        gp_template_restore(&gp_week_template, edition->settings, edition->name, error);
    g_autoptr(gp_template) fresh =
        stored && template_name ? gp_template_load(&gp_week_template, template_name, NULL, error)
                                : NULL;
    gp_template *template = template_name ? fresh : stored;
    if (!template || (fresh && !keep_schedule(fresh, stored, edition->name, error)))
        return NULL;
    for (const char *const *set = sets; *set; set++)
        if (!gp_template_set(template, *set, error))
            return NULL;
    return gp_template_store(template);
}

const gp_edition_maker gp_week_maker = {
    .default_formats = 1U << GP_FILE_PDF | 1U << GP_FILE_PNG,
    .possible_formats = ((1U << GP_FILE_COUNT) - 1) & ~(1U << GP_FILE_PIECES),
    .render = render,
    .restyle = restyle,
    .list_dependents = gp_week_list_dependents,
};
