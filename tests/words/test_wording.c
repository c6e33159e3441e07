#include "base/assets.h"
#include "base/memory.h"
#include "config/ini.h"
#include "draw/text.h"
#include "tests/support/look.h"
#include "tests/support/shell.h"
#include "words/placeholders.h"
#include "words/steps/sentence.h"

static gp_wording *wording_in(const char *language)
{
    gp_error error;
    gp_wording *wording = gp_wording_new(language, &error);
    assert_ok(wording, error);
    return wording;
}

static void assert_owned(char *text, const char *wanted)
{
    assert_string_equal(text, wanted);
    g_free(text);
}

/* Returns how many phrases the file has. */
static unsigned check_translation(const gp_wording *english, const gp_asset *file)
{
    gp_error error;
    g_autofree char *topic = g_path_get_basename(file->path);
    topic[strcspn(topic, ".")] = '\0';
    g_autoptr(GArray) entries = gp_ini_read(file->text, file->path, &error);
    assert_ok(entries, error);
    unsigned count = 0;
    for (unsigned i = 0; i < entries->len; i++) {
        const gp_ini_entry *entry = &g_array_index(entries, gp_ini_entry, i);
        g_autofree char *name = g_strconcat(topic, ".", entry->name, NULL);
        if (!entry->value)
            continue;
        assert_that(gp_wording_has(english, name), "%s: English lacks %s", file->path, name);
        g_auto(GStrv) allowed = gp_wording_placeholders(english, name);
        assert_that(gp_placeholders_check(entry->value, (const char *const *)allowed, &error) &&
                        gp_text_check(look_fonts(), entry->value, &error),
                    "%s:%d: %s", file->path, entry->line, error.message);
        count++;
    }
    return count;
}

static void every_language_has_every_phrase_in_the_usual_faces(void **state)
{
    (void)state;
    g_autoptr(gp_wording) english = wording_in("en");
    g_auto(GStrv) names = gp_wording_names(english, "");
    unsigned regional = 0;
    for (const gp_asset *asset = gp_assets; asset->path; asset++)
        if (g_str_has_prefix(asset->path, "wording/en-US/"))
            regional += check_translation(english, asset);
    assert_true(regional > 0);
    for (int language = 1; gp_language_name_at(language); language++) {
        g_autofree char *folder = g_strconcat("wording/", gp_language_name_at(language), "/", NULL);
        unsigned count = 0;
        for (const gp_asset *asset = gp_assets; asset->path; asset++)
            if (g_str_has_prefix(asset->path, folder))
                count += check_translation(english, asset);
        assert_that(count == g_strv_length(names), "%s has %u phrases of %u", folder, count,
                    g_strv_length(names));
    }
}

static void every_grade_shape_and_technique_has_words(void **state)
{
    (void)state;
    g_autoptr(gp_wording) wording = wording_in("en");
    for (int i = 0; i < GP_GRADE_COUNT; i++)
        assert_string_not_equal(gp_wording_grade(wording, i), gp_grade_name(i));
    for (int i = 0; i < gp_shape_count(); i++)
        assert_true(g_ascii_isupper(*gp_wording_shape(wording, &gp_shapes[i])));
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++) {
        assert_string_not_equal(gp_wording_technique(wording, i), gp_technique_name(i));
        assert_string_not_equal(gp_technique_summary(wording, i), "");
    }
}

static void dates_and_numbers_need_no_locale(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {"en", "Wednesday 1 March 2028", "Wed 1 Mar", "7.25"},
        {"DE_at", "Mittwoch, 1. März 2028", "Mi., 1. März", "7,25"},
        {"en_us", "Wednesday, March 1, 2028", "Wed, Mar 1", "7.25"},
        {"it", "Mercoledì 1° marzo 2028", "mer 1° mar", "7,25"},
        {"nl", "Woensdag 1 maart 2028", "wo 1 mrt", "7,25"},
        {"fr", "Mercredi 1er mars 2028", "mer. 1er mars", "7,25"},
        {"es", "Miércoles, 1 de marzo de 2028", "mié 1 mar", "7,25"},
        {"ja", "2028年3月1日（水）", "3月1日（水）", "7.25"},
    };
    g_autoptr(GDate) date = g_date_new_dmy(1, G_DATE_MARCH, 2028);
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        g_autoptr(gp_wording) wording = wording_in(cases[i][0]);
        assert_owned(gp_wording_date(wording, date, GP_DATE_FULL), cases[i][1]);
        assert_owned(gp_wording_date(wording, date, GP_DATE_SHORT), cases[i][2]);
        assert_owned(gp_wording_number(wording, 7.25, 2), cases[i][3]);
    }
}

static void values_are_never_read_as_placeholders(void **state)
{
    (void)state;
    assert_owned(
        gp_placeholders_fill("{a}{b} {c} {} {a", (const char *[]){"a", "{b}%s", "b", "2", NULL}),
        "{b}%s2 {c} {} {a");
}

static void a_user_can_change_phrases_and_add_a_language(void **state)
{
    (void)state;
    shell_write("pt.ini", "[common]\ngrade.easy = Facile\ngrade.hard = Difficile\n"
                          "[common.date]\nlong = {dd}/{mm}/{year}\n");
    g_autoptr(gp_template) template = look_template((const char *[]){
        "text.language=pt", "text.wording=pt.ini", "wording.common.grade.hard=Tosto", NULL});
    gp_error error;
    g_autoptr(gp_wording) wording = gp_wording_load(template, &error);
    assert_ok(wording, error);
    assert_string_equal(gp_wording_language(wording), "pt");
    assert_string_equal(gp_wording_grade(wording, GP_GRADE_EASY), "Facile");
    assert_string_equal(gp_wording_grade(wording, GP_GRADE_HARD), "Tosto");
    assert_string_equal(gp_wording_grade(wording, GP_GRADE_MEDIUM), "Medium");
    g_autoptr(GDate) date = g_date_new_dmy(9, G_DATE_MAY, 2028);
    assert_owned(gp_wording_date(wording, date, GP_DATE_LONG), "09/05/2028");
}

static void bad_wording_is_named(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"text.language=pt", "no built-in wording for 'pt'"},
        {"text.language=../x", "not a language code"},
        {"text.wording=bad.ini", "bad.ini:2: unknown phrase 'common.grade.eazy': did you mean "
                                 "'common.grade.easy'"},
        {"text.wording=none.ini", "none.ini"},
        {"wording.common.date.long={yaer}", "did you mean '{year}'"},
        {"wording.common.grade.easy={number}", "none can be used here"},
    };
    shell_write("bad.ini", "[common]\ngrade.eazy = x\n");
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        g_autoptr(gp_template) template = look_template((const char *[]){cases[i][0], NULL});
        assert_null(gp_wording_load(template, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void rules_name_the_shape_and_its_symbols(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"6x6", "", "row, column and 2×3 box contains the numbers 1 to 6."},
        {"4x4", "ЖУКИ", "contains Ж, У, К and И."},
        {"4x4", "figures", "●, ■, ▲ and ★"},
        {"hyper", "numbers", "shaded area"},
        {"killer", "", "cage"},
    };
    g_autoptr(gp_wording) wording = wording_in("en");
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        gp_symbols symbols;
        const gp_shape *shape = gp_shape_find(cases[i][0], &error);
        assert_ok(gp_symbols_read(&symbols, cases[i][1], shape, &error), error);
        g_autofree char *line = gp_rules_line(wording, &(gp_puzzle){.shape = shape}, &symbols);
        assert_contains(line, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_has_every_phrase_in_the_usual_faces),
        cmocka_unit_test(every_grade_shape_and_technique_has_words),
        cmocka_unit_test(dates_and_numbers_need_no_locale),
        cmocka_unit_test(values_are_never_read_as_placeholders),
        shell_test(a_user_can_change_phrases_and_add_a_language),
        shell_test(bad_wording_is_named),
        cmocka_unit_test(rules_name_the_shape_and_its_symbols),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
