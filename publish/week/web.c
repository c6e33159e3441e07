#include "publish/week/web.h"

#include "render/web/page.h"

#include <string.h>

static bool write_page(gp_folder *folder, const char *stem, char *html, gp_error *error)
{
    g_autofree char *name = g_strconcat("web/", stem, ".html", NULL);
    bool is_written = gp_folder_write(folder, name, html, strlen(html), error);
    g_free(html);
    return is_written;
}

static const char *text_or_null(const gp_template *template, const char *key)
{
    return gp_template_has(template, key) ? gp_template_text(template, key) : NULL;
}

static const char *keep(GPtrArray *strings, char *text)
{
    g_ptr_array_add(strings, text);
    return text;
}

bool gp_week_write_web(gp_folder *folder, const gp_edition *edition, const gp_calendar *calendar,
                       const gp_week_look *look, bool is_proof, gp_error *error)
{
    int count = (int)edition->slots->len;
    const char *title = text_or_null(look->template, "panel.title");
    g_autofree gp_web_puzzle *puzzles = g_new(gp_web_puzzle, count);
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        const gp_dated_puzzle *feature = gp_calendar_puzzle(calendar, i);
        puzzles[i] = (gp_web_puzzle){
            .record = &feature->record,
            .title = title,
            .caption = keep(strings, gp_dated_caption(feature, look, GP_DATE_FULL)),
            .note = keep(strings, gp_dated_prize_note(feature, look)),
            .credit = text_or_null(look->template, "panel.credit"),
            .symbols = &feature->symbols,
            .marks = feature->marks,
            .is_prize = feature->is_prize,
            .is_proof = is_proof,
            .slot = gp_edition_slot(edition, i)->name,
        };
        if (!write_page(folder, puzzles[i].slot, gp_web_page(look->wording, &puzzles[i]), error))
            return false;
    }
    GDate start = gp_day_date(gp_day_of(edition->first_date));
    const char *date = keep(strings, gp_wording_date(look->wording, &start, GP_DATE_LONG));
    const char *caption =
        keep(strings, gp_wording_fill(look->wording, "week.week_of", "date", date, NULL));
    if (!title)
        title = gp_wording_shape(look->wording, GP_CLASSIC);
    return write_page(folder, "index", gp_web_index(look->wording, title, caption, puzzles, count),
                      error);
}
