#include "publish/week/web.h"

#include "publish/web.h"

static const char *keep(GStringChunk *texts, const char *text)
{
    return text ? g_string_chunk_insert_const(texts, text) : NULL;
}

gp_web_puzzle gp_dated_web_puzzle(const gp_dated_puzzle *dated, const gp_slot *slot,
                                  const gp_week_look *look, GStringChunk *texts)
{
    g_autofree char *caption = gp_dated_caption(dated, look, GP_DATE_FULL);
    g_autofree char *note = gp_dated_prize_note(dated, look);
    return (gp_web_puzzle){
        .record = &dated->record,
        .title = *dated->title ? dated->title : keep(texts, look->settings->panel.title),
        .caption = keep(texts, caption),
        .note = keep(texts, note),
        .credit = keep(texts, look->settings->panel.credit),
        .level = keep(texts, gp_dated_level(dated, look)),
        .symbols = &dated->symbols,
        .marks = dated->marks,
        .is_prize = dated->is_prize || dated->is_secret,
        .slot = keep(texts, slot->name),
        .date = keep(texts, slot->date),
    };
}

bool gp_week_write_web(gp_folder *folder, const gp_edition *edition, const gp_calendar *calendar,
                       const gp_week_look *look, bool is_proof, gp_error *error)
{
    int count = (int)edition->slots->len;
    g_autofree gp_web_puzzle *puzzles = g_new(gp_web_puzzle, count);
    g_autoptr(GStringChunk) texts = g_string_chunk_new(0);
    for (int i = 0; i < count; i++) {
        puzzles[i] = gp_dated_web_puzzle(gp_calendar_puzzle(calendar, i),
                                         gp_edition_slot(edition, i), look, texts);
        puzzles[i].is_proof = is_proof;
    }
    GDate start = gp_day_date(gp_day_of(edition->first_date));
    g_autofree char *date = gp_wording_date(look->wording, &start, GP_DATE_LONG);
    g_autofree char *caption = gp_wording_fill(look->wording, "week.week_of", "date", date, NULL);
    gp_web_set set = {look->wording, look->settings->panel.title, caption, puzzles, count, false};
    return gp_folder_write_web(folder, &set, error);
}
