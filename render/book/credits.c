#include "render/book/credits.h"

#include "words/passages.h"

#include "draw/text/faces.h"
#include "render/cover/design.h"
#include "render/cover/settings.h"

#include <string.h>

/* The design of a cover that the program draws, or NULL. Its faults are the cover's to report. */
static gp_template *load_cover_design(const gp_book *book)
{
    const gp_cover_settings *cover = GP_SETTINGS(book->template, gp_cover_settings);
    g_auto(GStrv) names = gp_art_names(gp_setting_of(book->template, &cover->design));
    gp_error reported_by_the_cover;
    if (!book->settings->include.cover || *cover->file || !*names)
        return NULL;
    return gp_template_load(&gp_design_template, *names, NULL, &reported_by_the_cover);
}

static void add_cover_families(const gp_template *design, GPtrArray *families)
{
    for (gp_face face = 0; design && face < GP_FACE_COUNT; face++) {
        const char *family = GP_SETTINGS(design, gp_design_settings)->faces[face];
        if (*family && !g_ptr_array_find_with_equal_func(families, family, g_str_equal, NULL))
            g_ptr_array_add(families, (char *)family);
    }
}

static bool cover_has_art(const gp_template *design)
{
    const gp_part *part;
    for (int i = 0; design && (part = GP_SECTION(design, gp_part, i)); i++)
        if (*part->picture && !strpbrk(part->picture, "./"))
            return true;
    return false;
}

/* The book's own faces, and those that its texts fall back on. */
static GPtrArray *families_of(const gp_book *book)
{
    GPtrArray *families = g_ptr_array_new();
    const gp_book_settings *given = book->settings;
    const char *const texts[] = {given->book.title,
                                 given->book.subtitle,
                                 given->book.author,
                                 given->book.publisher,
                                 given->book.series,
                                 given->book.dedication,
                                 gp_book_text(book, "answers.text")};
    for (gp_face face = 0; face < GP_FACE_COUNT; face++)
        gp_text_add_families(book->fonts, face, "1", families);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        gp_text_add_families(book->fonts, GP_FACE_TEXT, texts[i], families);
    const GArray *const own[] = {book->texts.front, book->texts.back};
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++) {
        g_autofree char *text = gp_passages_join(own[i]);
        gp_text_add_families(book->fonts, GP_FACE_TEXT, text, families);
    }
    for (unsigned i = 0; i < book->texts.quotes->len; i++)
        gp_text_add_families(book->fonts, GP_FACE_TEXT, book->texts.quotes->pdata[i], families);
    for (int i = 0; i < book->section_count; i++) {
        gp_text_add_families(book->fonts, GP_FACE_HEADING, book->sections[i].title, families);
        gp_text_add_families(book->fonts, GP_FACE_TEXT, book->sections[i].settings->text, families);
    }
    return families;
}

static void note_uncredited(gp_book *book, const char *name)
{
    if (!book->uncredited && !*book->settings->book.credits)
        book->uncredited = g_strdup(name);
}

/* Such as "Inter and Cabin (SIL Open Font License 1.1), Clear Sans (Apache License 2.0)". */
static char *describe_faces(gp_book *book, const gp_template *design)
{
    g_autoptr(GPtrArray) families = families_of(book);
    add_cover_families(design, families);
    GString *text = g_string_new(NULL);
    while (families->len > 0) {
        g_autofree char *licence = gp_face_fact(families->pdata[0], "licence");
        if (!licence)
            note_uncredited(book, families->pdata[0]);
        g_autoptr(GPtrArray) alike = g_ptr_array_new();
        for (guint i = 0; i < families->len;) {
            g_autofree char *own = gp_face_fact(families->pdata[i], "licence");
            if (g_strcmp0(own, licence) == 0)
                g_ptr_array_add(alike, g_ptr_array_steal_index(families, i));
            else
                i++;
        }
        g_ptr_array_add(alike, NULL);
        g_autofree char *names = gp_wording_list(book->wording, (const char *const *)alike->pdata);
        g_string_append(text,
                        text->len ? gp_wording_text(book->wording, "common.list.between") : "");
        g_string_append(text, names);
        if (licence)
            g_string_append_printf(text, " (%s)", licence);
    }
    return g_string_free(text, FALSE);
}

/* A plain square is no picture to credit. */
static bool uses_built_in_art(gp_book *book)
{
    bool uses =
        gp_theme_has(&book->theme, GP_ART_WREATH) && !*book->theme.settings->art[GP_ART_WREATH];
    for (gp_art place = 0; place < GP_ART_COUNT; place++) {
        g_auto(GStrv) names =
            gp_art_names(gp_setting_of(book->template, &book->theme.settings->art[place]));
        for (char **name = names; *name; name++) {
            uses |= !g_path_is_absolute(*name);
            if (g_path_is_absolute(*name) && place != GP_ART_LOGO)
                note_uncredited(book, *name);
        }
    }
    return uses;
}

void gp_book_find_credits(gp_book *book)
{
    g_autoptr(gp_template) design = load_cover_design(book);
    g_autofree char *faces = describe_faces(book, design);
    const char *cover_picture = GP_SETTINGS(book->template, gp_cover_settings)->picture;
    if (*cover_picture && book->settings->include.cover)
        note_uncredited(book, cover_picture);
    GString *text = g_string_new(NULL);
    g_autofree char *line =
        gp_wording_fill(book->wording, "book.copyright.faces", "faces", faces, NULL);
    g_string_append(text, line);
    if (uses_built_in_art(book) || cover_has_art(design))
        g_string_append_printf(text, "\n%s", gp_book_text(book, "copyright.art"));
    if (*book->settings->book.credits)
        g_string_append_printf(text, "\n%s", book->settings->book.credits);
    book->credits = g_string_free(text, FALSE);
}
