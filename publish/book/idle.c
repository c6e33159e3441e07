#include "publish/book/idle.h"

#include "base/memory.h"

void gp_book_warn_of_design(const gp_progress *progress, const gp_book *book)
{
    const gp_theme_settings *theme = book->theme.settings;
    bool has_openers = book->settings->include.openers;
    bool has_title_page = book->settings->include.title_page;
    bool has_own_frame = gp_theme_has(&book->theme, GP_ART_FRAME);
    bool has_lessons = false;
    for (int i = 0; i < book->section_count; i++)
        has_lessons |= book->sections[i].target.lesson != 0;
    const struct {
        const void *field;
        bool is_idle;
        const char *unless;
    } settings[] = {
        {&book->settings->course.positions, !has_lessons, "a section teaches a technique"},
        {&theme->colours, !book->printer.colour, GP_SETTING("printer.colour") " is set"},
        {&theme->art[GP_ART_TITLE], !has_title_page, "the book has a title page"},
        {&theme->title_page, !has_title_page, "the book has a title page"},
        {&theme->art[GP_ART_LOGO], !has_title_page && !book->settings->include.cover,
         "the book has a title page or a cover"},
        {&theme->art[GP_ART_OPENERS], !has_openers, "the book has openers"},
        {&theme->opener, !has_openers, "the book has openers"},
        {&theme->frame, has_own_frame, GP_SETTING("art.frame") " is none"},
        {&theme->frame_width, !has_own_frame, GP_SETTING("art.frame") " is set"},
        {&theme->frame_on, !has_own_frame && theme->frame <= GP_FRAME_NONE, "there is a frame"},
        {&theme->background_on, !gp_theme_has(&book->theme, GP_ART_BACKGROUND),
         GP_SETTING("art.background") " is set"},
        {&theme->art[GP_ART_WREATH],
         theme->title_page != GP_TITLE_WREATH && theme->opener != GP_OPENER_WREATH,
         GP_SETTING("theme.title_page") " or " GP_SETTING("theme.opener") " is wreath"},
    };
    for (int i = 0; i < GP_LENGTH(settings); i++) {
        const gp_setting *setting = gp_setting_of(book->template, settings[i].field);
        if (settings[i].is_idle && setting->is_users && !gp_is_from_theme(setting))
            gp_progress_warn(progress, GP_SETTING("%s") " has no effect unless %s", setting->name,
                             settings[i].unless);
    }
    if (*gp_book_text(book, "play.example"))
        gp_progress_warn(progress, "the phrase book.play.example is not printed, since the example "
                                   "is not one of the book's puzzles: change book.play.sample");
    if (book->uncredited && book->settings->include.copyright)
        gp_progress_warn(progress,
                         "the rights page gives no licence for %s: say whose it is in " GP_SETTING(
                             "book.credits"),
                         book->uncredited);
}
