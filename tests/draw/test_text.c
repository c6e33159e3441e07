#include "draw/text.h"
#include "draw/text/paragraph.h"
#include "draw/text/stamps.h"
#include "tests/support/look.h"
#include "tests/support/pdf.h"

static const gp_text_style ten = {.size = 10};

static void text_prints_as_typed(void **state)
{
    (void)state;
    static const char typed[] = "A <b> & 100%s (1 0 0 rg) 4x4 -> office Ωж";
    gp_canvas *canvas = look_canvas((gp_output){0}, 300, 100);
    gp_text_draw(canvas, &ten, typed, 10, 10, 0);
    gp_text_draw(canvas, &(gp_text_style){.size = 12, .weight = GP_WEIGHT_BOLD}, "数独の本", 10, 50,
                 0);
    look_save(canvas, "a.pdf");
    const char *text = shell_ok("pdftotext a.pdf -");
    assert_contains(text, typed);
    assert_contains(text, "数独の本");
    assert_string_equal(shell_ok("pdffonts a.pdf | awk 'NR > 2 && $(NF - 4) != \"yes\"'"), "");
}

/* The accents are glyphs of their own, and a hard space may share the plain one's. */
static void text_reads_back_whatever_its_glyphs(void **state)
{
    (void)state;
    gp_canvas *canvas = look_canvas((gp_output){0}, 300, 100);
    gp_text_draw(canvas, &ten, "aq\u0307\u0323z\u00A0one two", 10, 10, 0);
    look_save(canvas, "a.pdf");
    assert_contains(shell_ok("pdftotext a.pdf -"), "aq\u0307\u0323z one two");
}

/* Designed, leaning and thickened, from CFF and TrueType files. */
static void embedded_glyphs_are_those_of_an_image(void **state)
{
    (void)state;
    for (int is_png = 0; is_png < 2; is_png++) {
        gp_output output = {.medium = is_png ? GP_MEDIUM_PNG : GP_MEDIUM_PDF, .dpi = 144};
        gp_canvas *canvas = look_canvas(output, 400, 300);
        gp_text_draw(canvas, &(gp_text_style){.size = 90}, "&g8♞数", 10, 10, 0);
        gp_text_draw(canvas, &(gp_text_style){.size = 90, .weight = GP_WEIGHT_BOLD, .italic = true},
                     "Qß答え", 10, 150, 0);
        look_save(canvas, is_png ? "a.png" : "a.pdf");
    }
    g_auto(picture) image = picture_of_png("a.png");
    g_auto(picture) page = picture_of_page("a.pdf", 144);
    int inked = 0, different = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        inked += image.greys[i] < 128;
        different += ABS(image.greys[i] - page.greys[i]) > 200;
    }
    assert_in_range(inked, 40000, 100000);
    assert_in_range(different, 0, inked / 12);
}

static double ink_of(const char *text, int weight)
{
    gp_canvas *canvas = look_canvas((gp_output){.medium = GP_MEDIUM_PNG, .dpi = 144}, 100, 40);
    gp_text_draw(canvas, &(gp_text_style){.size = 20, .weight = weight}, text, 5, 5, 0);
    look_save(canvas, "a.png");
    g_auto(picture) image = picture_of_png("a.png");
    double ink = 0;
    for (int i = 0; i < image.width * image.height; i++)
        ink += 255 - image.greys[i];
    return ink;
}

static void semibold_is_heavy_in_a_face_with_one_weight(void **state)
{
    (void)state;
    assert_true(ink_of("答え", GP_WEIGHT_SEMIBOLD) > 1.2 * ink_of("答え", GP_WEIGHT_REGULAR));
    assert_true(ink_of("No. 2", GP_WEIGHT_SEMIBOLD) < ink_of("No. 2", GP_WEIGHT_BOLD));
}

static void text_lands_where_it_was_measured(void **state)
{
    (void)state;
    double width = gp_text_measure(look_fonts(), &ten, "Sudoku", 0).width;
    gp_canvas *canvas = look_canvas((gp_output){0}, 200, 100);
    for (gp_align align = GP_ALIGN_LEFT; align <= GP_ALIGN_RIGHT; align++)
        gp_text_draw(canvas, &(gp_text_style){.size = 10, .align = align}, "Sudoku", 20,
                     30.0 * align, 100);
    look_save(canvas, "a.pdf");
    g_autoptr(GArray) words = pdf_words("a.pdf", 1);
    assert_int_equal(words->len, 3);
    for (unsigned i = 0; i < words->len; i++) {
        gp_box box = g_array_index(words, pdf_word, i).box;
        int align = (int)(gp_box_centre(box).y / 30);
        assert_float_equal(box.width, width, 0.1);
        assert_float_equal(box.x, 20 + (100 - width) * align / 2, 0.1);
    }
}

static void numbers_made_from_pairs_are_as_if_shaped_whole(void **state)
{
    (void)state;
    static const char *const families[] = {"Inter", "Lobster Two", "Bebas Neue", "Vollkorn"};
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++) {
        g_autoptr(gp_fonts) fonts =
            gp_fonts_with(look_fonts(), (const char *[]){families[i], NULL, families[i]});
        for (int number = 100; number < 20000; number += 197) {
            gp_text_style style = {.size = 10, .face = number % 2 ? GP_FACE_TEXT : GP_FACE_DIGITS};
            g_autoptr(gp_paragraph) joined =
                gp_paragraph_get(fonts, &style, gp_number_text(number, 0).text, 0);
            g_autoptr(gp_paragraph) whole =
                gp_shape_text(&joined->shaping, fonts->families[style.face]);
            assert_true(joined->width == whole->width && joined->cap_height == whole->cap_height);
            assert_int_equal(joined->lines[0].glyph_count, whole->lines[0].glyph_count);
            assert_memory_equal(joined->lines[0].glyphs, whole->lines[0].glyphs,
                                whole->lines[0].glyph_count * sizeof(gp_placed_glyph));
        }
    }
}

static void a_closing_number_keeps_the_word_before_it(void **state)
{
    (void)state;
    gp_fonts *fonts = look_fonts();
    double width = gp_text_measure(fonts, &ten, "the numbers 1 to", 0).width + 4;
    assert_int_equal(gp_text_split(fonts, &ten, "the numbers 1 to 9.", width, 1),
                     strlen("the numbers 1 "));
    assert_int_equal(gp_text_split(fonts, &ten, "the numbers 1 to 9.5", width, 1),
                     strlen("the numbers 1 to "));
}

static void lines_wrap_split_and_shrink(void **state)
{
    (void)state;
    gp_fonts *fonts = look_fonts();
    static const char text[] = "seven seven seven\nseven";
    double pair = gp_text_measure(fonts, &ten, "seven seven", 0).width;
    gp_text_extent extent = gp_text_measure(fonts, &ten, text, pair);
    assert_int_equal(extent.lines, 3);
    assert_float_equal(extent.height, 39, 1e-4);
    assert_false(extent.broke_word);
    assert_true(gp_text_measure(fonts, &ten, text, pair / 3).broke_word);
    assert_int_equal(gp_text_measure(fonts, &ten, "", 0).lines, 0);
    assert_int_equal(gp_text_split(fonts, &ten, text, pair, 1), strlen("seven seven "));
    assert_int_equal(gp_text_split(fonts, &ten, text, pair, 3), strlen(text));
    assert_true(gp_text_fit(fonts, &ten, "seven seven", (gp_size){pair, 13}, 5) == 10);
    assert_float_equal(gp_text_fit(fonts, &ten, "seven seven", (gp_size){pair * 0.7, 13}, 6), 7,
                       0.06);
    assert_true(gp_text_fit(fonts, &ten, "seven seven", (gp_size){pair / 2, 13}, 7) == 0);
    assert_true(gp_text_measure(fonts, &ten, "111", 0).width ==
                gp_text_measure(fonts, &ten, "808", 0).width);
    assert_true(
        gp_text_measure(fonts, &(gp_text_style){.size = 10, .tracking = 0.1}, "seven seven", 0)
            .width > pair + 9);
}

static void a_character_that_no_listed_face_has_is_an_error(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(gp_canvas) canvas = look_canvas((gp_output){.medium = GP_MEDIUM_NONE}, 100, 100);
    gp_stamps_draw(canvas, &ten, &(gp_stamping){.label = {"\U00013000"}}, 1);
    assert_null(gp_canvas_finish(canvas, &error));
    assert_contains(error.message, "U+13000");

    g_autoptr(gp_template) template = look_template((const char *[]){"type.fallback=", NULL});
    g_autoptr(gp_fonts) fonts = gp_fonts_load(template, &error);
    assert_true(gp_text_check(fonts, "a\tb\u200d\n", &error));
    assert_false(gp_text_check(fonts, "数独", &error));
    assert_contains(error.message, "type.fallback");
}

static void a_missing_font_is_an_error_with_the_nearest(void **state)
{
    (void)state;
    static const char *const assignments[] = {"type.face=Intre", "type.digit_face=Intre",
                                              "type.fallback=inter, Intre"};
    for (size_t i = 0; i < G_N_ELEMENTS(assignments); i++) {
        gp_error error;
        g_autoptr(gp_template) template = look_template((const char *[]){assignments[i], NULL});
        assert_null(gp_fonts_load(template, &error));
        assert_contains(error.message, "'Intre' is not installed: did you mean 'Inter'?");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(text_prints_as_typed),
        shell_test(text_reads_back_whatever_its_glyphs),
        shell_test(embedded_glyphs_are_those_of_an_image),
        shell_test(semibold_is_heavy_in_a_face_with_one_weight),
        shell_test(text_lands_where_it_was_measured),
        cmocka_unit_test(numbers_made_from_pairs_are_as_if_shaped_whole),
        cmocka_unit_test(a_closing_number_keeps_the_word_before_it),
        cmocka_unit_test(lines_wrap_split_and_shrink),
        cmocka_unit_test(a_character_that_no_listed_face_has_is_an_error),
        cmocka_unit_test(a_missing_font_is_an_error_with_the_nearest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
