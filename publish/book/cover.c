/* The cover's files. */
#include "render/cover/cover.h"

#include "publish/book/files.h"
#include "render/cover/guide.h"

bool gp_book_write_file(gp_folder *folder, const char *name, GBytes *contents, gp_error *error)
{
    g_autoptr(GBytes) owned = contents;
    return owned && gp_folder_write(folder, name, g_bytes_get_data(owned, NULL),
                                    g_bytes_get_size(owned), error);
}

static void tell_of_cropping(const gp_publisher *publisher, const gp_cover *cover)
{
    static const double worth_telling = 0.05;
    gp_box box = gp_cover_picture_box(cover);
    double shapes = gp_picture_aspect(cover->picture) * box.height / box.width;
    double lost = 1 - MIN(shapes, 1 / shapes);
    if (lost > worth_telling)
        gp_progress_notice(
            publisher->progress,
            GP_SETTING("cover.picture") " loses %ld%% of its area to fill %s by %s inches",
            lround(100 * lost), gp_number_text(box.width / GP_INCH, 3).text,
            gp_number_text(box.height / GP_INCH, 3).text);
}

static void tell_of_idle_keys(const gp_publisher *publisher, const gp_cover *cover)
{
    const gp_cover_settings *keys = cover->settings;
    const char *if_finished = cover->finished ? "on a finished cover" : NULL;
    const char *of_back =
        cover->picture_wraps ? "where the picture is the whole cover" : if_finished;
    const char *of_title = cover->picture && keys->title_on_picture
                               ? NULL
                               : "without cover.picture and cover.title_on_picture";
    const struct {
        const void *field;
        const char *idle;
    } uses[] = {
        {&keys->design, if_finished},
        {&keys->colour, if_finished},
        {&keys->accent, if_finished},
        {&keys->heading, of_back},
        {&keys->text, of_back},
        {&keys->bullets, of_back},
        {&keys->title_place, of_title},
        {&keys->title_colour, of_title},
        {&keys->title_band, of_title},
        {&keys->title_on_picture, cover->picture ? NULL : "without cover.picture"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(uses); i++) {
        const gp_setting *setting = gp_setting_of(cover->book->template, uses[i].field);
        bool is_built_in = !setting->origin || g_str_has_prefix(setting->origin, "template ") ||
                           gp_is_from_theme(setting);
        if (uses[i].idle && setting->is_users && !is_built_in)
            gp_progress_notice(publisher->progress, GP_SETTING("%s") " has no effect %s",
                               setting->name, uses[i].idle);
    }
}

bool gp_book_write_cover(const gp_publisher *publisher, const gp_cover *cover, gp_folder *folder,
                         gp_error *error)
{
    const gp_book *book = cover->book;
    bool as_pdf =
        gp_file_types_have(publisher->formats, GP_FILE_PDF) && !book->settings->include.cover_page;
    bool as_png = gp_file_types_have(publisher->formats, GP_FILE_PNG);
    if (!as_pdf && !as_png)
        return true;
    if (!gp_cover_has_spine(book)) {
        gp_progress_notice(
            publisher->progress,
            "no cover yet: the interior has %d pages. Ask %s for the spine's width at that count, "
            "then "
            "run this again with " GP_OPTION("set") " cover.spine=WIDTH, such as 0.45in",
            cover->pages, book->printer.title);
        return true;
    }
    tell_of_idle_keys(publisher, cover);
    if (cover->picture)
        tell_of_cropping(publisher, cover);
    if (as_pdf && !gp_book_write_file(folder, "cover.pdf", gp_cover_make(cover, error), error))
        return false;
    if (cover->settings->guide &&
        !gp_book_write_file(folder, "cover-guide.pdf", gp_cover_guide(cover, error), error))
        return false;
    double dpi = gp_output_read(book->template, GP_MEDIUM_PNG).dpi;
    return !as_png || gp_book_write_file(folder, "front-cover.png",
                                         gp_cover_view(cover, true, dpi, error), error);
}
