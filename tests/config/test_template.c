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

typedef struct page {
    const char *title, *picture, *request;
    char **tags;
    double width, height, scale, tint;
    int count, side;
    bool framed;
    gp_colour ink;
    GPtrArray *free;
} page;

typedef struct section {
    const char *name;
    int count;
} section;

typedef struct client {
    const char *name;
    int count;
    GPtrArray *overrides;
} client;

static bool is_of_page(const char *name, gp_error *error)
{
    return g_str_has_prefix(name, "page.") || gp_fail(error, "not a client's to set");
}

static const gp_key keys[] = {
    {"page.title", GP_KEY_TEXT, "Untitled", "The title", GP_INTO(page, title)},
    {"page.tags", GP_INTO(page, tags)},
    {"page.width", GP_KEY_LENGTH, "85mm", .least = 10, .most = 720, GP_INTO(page, width)},
    {"page.height", GP_KEY_LENGTH, GP_INTO(page, height)},
    {"page.count", GP_KEY_INTEGER, "1", .least = 1, .most = 9, GP_INTO(page, count)},
    {"page.scale", GP_KEY_NUMBER, "1", GP_INTO(page, scale)},
    {"page.tint", GP_KEY_PERCENT, "10%", .most = 0.5, GP_INTO(page, tint)},
    {"page.framed", GP_KEY_BOOLEAN, "no", GP_INTO(page, framed)},
    {"page.ink", GP_KEY_COLOUR, "black", GP_INTO(page, ink)},
    {"page.side", GP_KEY_CHOICE, .choices = side_at, .help = "Which side", GP_INTO(page, side)},
    {"page.picture", GP_KEY_PATH, GP_INTO(page, picture)},
    {"page.request", .check = is_polite, GP_INTO(page, request)},
    {"section *.count", GP_KEY_INTEGER, "5", GP_INTO(section, count)},
    {"client *.count", GP_KEY_INTEGER, GP_INTO(client, count)},
    {"client *.*", GP_KEY_OVERRIDE, .check = is_of_page, GP_INTO(client, overrides)},
    {"free.*", GP_INTO(page, free)},
    {0},
};
static const gp_template_kind kind = {"test", {keys}};

#define PAGE(template) GP_SETTINGS(template, page)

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
                                                "ink = #fff ; white\ntags = No. #1, a; b,\n");
    assert_true(PAGE(template)->width == 144);
    assert_true(PAGE(template)->tint == 0.25);
    assert_true(PAGE(template)->framed);
    assert_int_equal(PAGE(template)->side, 1);
    assert_int_equal(PAGE(template)->count, 1);
    assert_true(PAGE(template)->ink.red == 1);
    assert_true(PAGE(template)->height == 0);
    assert_list(PAGE(template)->tags, "No. #1|a; b");
    assert_true(gp_setting_of(template, &PAGE(template)->width)->is_users);
    assert_false(gp_setting_of(template, &PAGE(template)->count)->is_users);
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
        assert_string_equal(PAGE(template)->title, cases[i][1]);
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
        {"[page]\nfree = 1", "unknown key 'page.free': did you mean 'page."},
        {"[fre]\na = 1", "unknown section 'fre': did you mean 'free'?"},
        {"[secton B]", "did you mean 'section B'?"},
        {"[client K]\ncuont = 1", "did you mean 'client K.count'"},
        {"[client K]\npage.cuont = 1", "t.ini:2: unknown key 'page.cuont': did you mean 'page.co"},
        {"[client K]\npage.count = 10", "t.ini:2: client K.page.count: 10 is out of range"},
        {"[client K]\nfree.a = 1", "t.ini:2: client K.free.a: not a client's to set"},
        {"[client K.L]", "remove its dots"},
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
    g_autoptr(gp_template) template = read_text("[section Z. 1]\n[Section A]\nCount = 7\n[free]\n"
                                                "b.c = 1\na = 2\n[client K]\npage.count = 3");
    assert_true(gp_template_set(template, "page.title= \"a\\n\"\n# b ", &error));
    g_autofree char *stored = gp_template_store(template);
    g_autofree char *shown = gp_template_show(template, &(gp_spelling){"", ""});
    assert_contains(shown, "# Which side. One of: left, right.\nside =\n");
    for (int i = 0; i < 2; i++) {
        g_autoptr(gp_template) again =
            i ? read_text(shown) : gp_template_restore(&kind, stored, "E", &error);
        assert_string_equal(PAGE(again)->title, " \"a\\n\"\n# b ");
        assert_string_equal(GP_SECTION(again, section, 0)->name, "Z. 1");
        assert_int_equal(GP_SECTION(again, section, 0)->count, 5);
        assert_int_equal(GP_SECTION(again, section, 1)->count, 7);
        assert_null(GP_SECTION(again, section, 2));
        assert_int_equal(PAGE(again)->free->len, 2);
        assert_string_equal(((gp_setting *)PAGE(again)->free->pdata[0])->own_name, "b.c");
        assert_int_equal(GP_SECTION(again, client, 0)->overrides->len, 1);
        g_autofree char *stored_again = gp_template_store(again);
        assert_true(i || g_str_equal(stored_again, stored));
    }
}

static void assert_blamed(const gp_template *template, const void *field, const char *wanted)
{
    gp_error error = {GP_ERROR_FAILED, "no"};
    assert_false(gp_blame(template, field, &error));
    assert_string_equal(error.message, wanted);
}

static void a_stored_value_is_blamed_on_the_users_own_line(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(gp_template) template = read_text("[page]\nwidth = 1in\n[section A]\ncount = 2");
    assert_true(gp_template_put(template, "page.count", "2", "an option", &error));
    assert_blamed(template, &PAGE(template)->tint, "page.tint: no");
    g_autofree char *stored = gp_template_store(template);
    g_autoptr(gp_template) again = gp_template_restore(&kind, stored, "E", &error);
    assert_blamed(again, &PAGE(again)->width, "t.ini:2: page.width: no");
    assert_blamed(again, &PAGE(again)->count, "an option: page.count: no");
    assert_blamed(again, &GP_SECTION(again, section, 0)->count, "t.ini:4: section A.count: no");
    assert_blamed(again, &PAGE(again)->tint, "the settings of E: page.tint: no");
}

static void a_section_may_override_other_keys(void **state)
{
    (void)state;
    gp_error error;
    g_autoptr(gp_template) template =
        read_text("[page]\ncount = 2\nscale = 3\n[client K]\ncount = 7\npage.count = 4");
    const client *paper = GP_SECTION(template, client, 0);
    assert_string_equal(paper->name, "K");
    assert_int_equal(paper->count, 7);
    g_autoptr(gp_template) own = gp_template_overlay(template, paper->overrides, &error);
    assert_int_equal(PAGE(own)->count, 4);
    assert_int_equal(PAGE(own)->scale, 3);
    assert_int_equal(PAGE(template)->count, 2);
    assert_blamed(own, &PAGE(own)->count, "t.ini:6: page.count: no");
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
    assert_int_equal(PAGE(template)->count, 3);
    assert_int_equal(PAGE(template)->scale, 4);
    assert_string_equal(gp_template_description(template), "");
    assert_true(g_str_has_suffix(PAGE(template)->picture, "/looks/base/logo.png"));
    gp_error_set(&error, GP_ERROR_USAGE, "too many");
    gp_blame(template, &PAGE(template)->count, &error);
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
        cmocka_unit_test(a_stored_value_is_blamed_on_the_users_own_line),
        cmocka_unit_test(a_section_may_override_other_keys),
        shell_test(files_extend_others_from_their_own_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
