#include "base/memory.h"
#include "config/template.h"
#include "tests/support/shell.h"

static const char *side_at(int index)
{
    static const char *const sides[] = {"left", "right"};
    return index < GP_LENGTH(sides) ? sides[index] : NULL;
}

static bool is_polite(const char *value, gp_error *error)
{
    return strstr(value, "please") || gp_fail(error, "say please");
}

static const gp_key keys[] = {
    {.name = "page.title", .initial = "Untitled", .help = "The title"},
    {.name = "page.width", .type = GP_KEY_LENGTH, .initial = "85mm", .least = 10, .most = 720},
    {.name = "page.height", .type = GP_KEY_LENGTH},
    {.name = "page.count", .type = GP_KEY_INTEGER, .initial = "1", .least = 1, .most = 9},
    {.name = "page.scale", .type = GP_KEY_NUMBER, .initial = "1"},
    {.name = "page.tint", .type = GP_KEY_PERCENT, .initial = "10%", .most = 0.5},
    {.name = "page.framed", .type = GP_KEY_BOOLEAN, .initial = "no"},
    {.name = "page.ink", .type = GP_KEY_COLOUR, .initial = "black"},
    {.name = "page.side", .type = GP_KEY_CHOICE, .choices = side_at, .help = "Which side"},
    {.name = "page.picture", .type = GP_KEY_PATH},
    {.name = "page.request", .check = is_polite},
    {.name = "section *.count", .type = GP_KEY_INTEGER, .initial = "5"},
    {.name = "free.*"},
    {0},
};
static const gp_template_kind kind = {"test", {keys}};

static gp_template *read_text(const char *text)
{
    gp_error error;
    gp_template *template = gp_template_new(&kind);
    assert_ok(gp_template_read_text(template, text, "t.ini", &error), error);
    return template;
}

static void assert_list(char **list, const char *wanted)
{
    g_autofree char *joined = g_strjoinv("|", list);
    g_strfreev(list);
    assert_string_equal(joined, wanted);
}

static void lengths_take_every_print_unit(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        double points;
    } good[] = {{"1in", 72},  {"25.4mm", 72}, {"2,54 cm", 72}, {"7pt", 7},   {"22p6", 270},
                {"11p", 132}, {"0p4.5", 4.5}, {".5\"", 36},    {"1 IN", 72}, {"0", 0}};
    static const char *const bad[] = {"85", "mm", "", "1e3mm", "nanpt", "5px", "22p6x", "1..5in"};
    gp_error error;
    double points;
    for (int i = 0; i < GP_LENGTH(good); i++) {
        assert_ok(gp_length_read(good[i].text, &points, &error), error);
        assert_float_equal(points, good[i].points, 1e-4);
    }
    for (int i = 0; i < GP_LENGTH(bad); i++)
        assert_that(!gp_length_read(bad[i], &points, &error), "read %s", bad[i]);
    assert_string_equal(gp_length_text(85 * GP_MM).text, "85mm");
    assert_string_equal(gp_length_text(85.01 * GP_MM).text, "85.1mm");
    assert_string_equal(gp_number_text(100, 2).text, "100");
}

static void colours_are_hex_inks_or_tints(void **state)
{
    (void)state;
    static const char *const bad[] = {"#12",  "#gggggg", "cmyk(1,2,3)",   "cmyk(101,0,0,0)",
                                      "120%", "red",     "cmyk(1,2,3,4)x"};
    gp_error error;
    gp_colour colour;
    assert_true(gp_colour_read("#f30", &colour, &error) && colour.red == 1 && colour.green == 0.2);
    assert_true(gp_colour_read("25%", &colour, &error) && colour.blue == 0.75);
    assert_true(gp_colour_read("White", &colour, &error) && colour.red == 1);
    assert_true(gp_colour_read("cmyk(100%, 50, 0, 20)", &colour, &error) && colour.has_inks);
    assert_true(colour.inks[1] == 0.5 && colour.red == 0 && colour.blue == 0.8);
    for (int i = 0; i < GP_LENGTH(bad); i++)
        assert_that(!gp_colour_read(bad[i], &colour, &error), "read %s", bad[i]);
}

static void values_have_their_types(void **state)
{
    (void)state;
    g_autoptr(gp_template) template = read_text("; a comment\n[page] # another\n"
                                                "width = 2in  # as wide as a column\n"
                                                "tint=25 %\nframed = Yes\nside = right\n"
                                                "ink = #fff ; white\ntitle = No. #1, a; b,\n");
    assert_true(gp_template_number(template, "page.width") == 144);
    assert_true(gp_template_number(template, "page.tint") == 0.25);
    assert_true(gp_template_boolean(template, "page.framed"));
    assert_int_equal(gp_template_choice(template, "page.side"), 1);
    assert_int_equal(gp_template_integer(template, "page.count"), 1);
    assert_true(gp_template_colour(template, "page.ink").red == 1);
    assert_false(gp_template_has(template, "page.height"));
    assert_list(gp_template_list(template, "page.title"), "No. #1|a; b");
    assert_true(gp_template_is_users(template, "page.width"));
    assert_false(gp_template_is_users(template, "page.count"));
}

static void text_may_be_quoted_or_continued(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"title = \" a\\n\\\"b\\\" \"", " a\n\"b\" "},
        {"title = \"Hard\" and \"Easy\"", "\"Hard\" and \"Easy\""},
        {"title =\n  one\n\n  two\n\ncount = 2", "one\n\ntwo"},
        {"title = one\n  count = 2\n", "one"},
        {"TITLE\u00a0=\u00a0No. # 1  # checked", "No. # 1"},
        {"title = \"a  # b\" # c", "a  # b"},
        {"title = # none yet", ""},
        {"title = C:\\new = 100%s", "C:\\new = 100%s"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        g_autofree char *text = g_strconcat("[page]\n", cases[i][0], NULL);
        g_autoptr(gp_template) template = read_text(text);
        assert_string_equal(gp_template_text(template, "page.title"), cases[i][1]);
    }
}

static void errors_give_the_line_and_the_nearest_name(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[page]\n\nwidht = 1in", "t.ini:3: unknown key 'page.widht': did you mean 'page.width'?"},
        {"[free]\n[panel]\ntint = 5%",
         "t.ini:3: unknown key 'panel.tint': did you mean 'page.tint'"},
        {"[section Easy]\ncuont = 1", "did you mean 'section Easy.count'"},
        {"[template]\nextend = a", "did you mean 'template.extends'"},
        {"[pgae]", "t.ini:1: unknown section 'pgae': did you mean 'page'?"},
        {"[page]\nwidth = 85", "t.ini:2: page.width: '85' needs a unit"},
        {"[page]\nwidth = 1pt", "out of range: use 10pt to 254mm"},
        {"[page]\nwidth =", "a value is needed, such as 85mm"},
        {"[page]\ncount = 1,000", "not a whole number"},
        {"[page]\nscale = big", "'big' is not a number"},
        {"[page]\ntint = 0.2", "not a percentage"},
        {"[page]\ntint = 60%", "use 0% to 50%"},
        {"[page]\nframed = maybe", "neither yes nor no"},
        {"[page]\nside = rihgt", "did you mean 'right'"},
        {"[page]\nrequest = now", "t.ini:2: page.request: say please"},
        {"[page]\ncount = 1\ncount = 2", "t.ini:3: page.count was already set on line 2"},
        {"[page]\nwidth: 1in", "t.ini:2: expected 'key = value'"},
        {"[page\n", "t.ini:1: a section's heading"},
        {"[page]\ntitle = \xff", "not valid UTF-8"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        g_autoptr(gp_template) template = gp_template_new(&kind);
        assert_false(gp_template_read_text(template, cases[i][0], "t.ini", &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.kind, GP_ERROR_FAILED);
    }
}

static void bad_assignments_are_usage_errors(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"page.width", "expected section.key=value"},
        {"page.wdth=1in", "did you mean"},
        {"template.extends=a", "use " GP_OPTION("template")},
        {"free.a]b=1", "cannot be a name"},
        {"page.title=\xff", "not valid UTF-8"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        gp_error error;
        assert_null(gp_template_load(&kind, NULL, (const char *[]){cases[i][0], NULL}, &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(error.kind, GP_ERROR_USAGE);
    }
}

static void stored_text_reads_back_alike(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(gp_template) template =
        read_text("[section Z. 1]\n[Section A]\nCount = 7\n[free]\nb.c = 1\na = 2\n");
    assert_true(gp_template_set(template, "page.title= \"a\\n\"\n# b ", &error));
    g_autofree char *stored = gp_template_store(template);
    g_autofree char *shown = gp_template_show(template, &(gp_spelling){"", ""});
    assert_contains(shown, "# Which side. One of: left, right.\nside =\n");
    for (int i = 0; i < 2; i++) {
        g_autoptr(gp_template) again = read_text(i ? shown : stored);
        assert_string_equal(gp_template_text(again, "page.title"), " \"a\\n\"\n# b ");
        assert_list(gp_template_matches(again, "section *"), "Z. 1|A");
        assert_list(gp_template_matches(again, "free.*"), "b.c|a");
        assert_int_equal(gp_template_integer(again, "section Z. 1.count"), 5);
        g_autofree char *stored_again = gp_template_store(again);
        assert_string_equal(stored_again, stored);
    }
}

static void files_extend_others_from_their_own_folder(void **state)
{
    (void)state;
    shell_ok("mkdir -p looks/base");
    shell_write("looks/base/a.ini", "[template]\ndescription = A\n[page]\npicture = logo.png\n"
                                    "count = 2\nscale = 2\n");
    shell_write("looks/b.ini",
                "\xef\xbb\xbf[page]\r\ncount = 3\r\n[template]\r\nextends = base/a.ini");
    gp_error error;
    g_autoptr(gp_template) template =
        gp_template_load(&kind, "looks/b.ini", (const char *[]){"page.scale=4", NULL}, &error);
    assert_ok(template, error);
    assert_int_equal(gp_template_integer(template, "page.count"), 3);
    assert_int_equal(gp_template_integer(template, "page.scale"), 4);
    assert_string_equal(gp_template_description(template), "");
    assert_true(
        g_str_has_suffix(gp_template_text(template, "page.picture"), "/looks/base/logo.png"));
    gp_error_set(&error, GP_ERROR_USAGE, "too many");
    gp_template_blame(template, "page.count", &error);
    assert_string_equal(error.message, "looks/b.ini:2: page.count: too many");

    shell_write("looks/base/a.ini", "[template]\nextends = ../b.ini\n");
    assert_null(gp_template_load(&kind, "looks/b.ini", NULL, &error));
    assert_contains(error.message, "remove the loop");
    shell_ok("rm looks/base/a.ini");
    assert_null(gp_template_load(&kind, "looks/b.ini", NULL, &error));
    assert_contains(error.message, "looks/b.ini:4: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_take_every_print_unit),
        cmocka_unit_test(colours_are_hex_inks_or_tints),
        cmocka_unit_test(values_have_their_types),
        cmocka_unit_test(text_may_be_quoted_or_continued),
        cmocka_unit_test(errors_give_the_line_and_the_nearest_name),
        cmocka_unit_test(bad_assignments_are_usage_errors),
        cmocka_unit_test(stored_text_reads_back_alike),
        shell_test(files_extend_others_from_their_own_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
