/* Themes, pictures and colour, as they come out in the PDF. */
#include "base/assets.h"
#include "base/memory.h"
#include "render/theme/art.h"
#include "tests/support/pdf.h"

#define PDF "out/b/interior.pdf"
#define BOOK "gridpress book --name b --seed 1 --set include.cover=no --set include.guide=no "
#define SHORT BOOK "--template kdp-6x9 --set printer.least_pages=1 "
#define RED_SQUARE                                                                          \
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect width='9' height='9' " \
    "fill='#d00'/></svg>"

static const char *text_of(int page)
{
    return shell_ok("pdftotext -layout -f %d -l %d " PDF " - | tr -s ' \\n' ' '", page, page);
}

/* The numbers of the pages that have any cyan, magenta or yellow. */
static const char *pages_in_colour(void)
{
    return shell_ok("gs -q -o - -r20 -sDEVICE=inkcov " PDF
                    " | awk '$1 + $2 + $3 > 0 { print NR }' | xargs");
}

static void each_theme_has_its_faces_and_prints_in_black(void **state)
{
    (void)state;
    static const char *const themes[][3] = {
        {"modern", "InterDisplay", "Inter and Inter Display (SIL Open Font License 1.1)"},
        {"classic", "LinLibertine", "Linux Libertine Display O (SIL"},
        {"dense", "BebasNeue", "Cabin and Bebas Neue (SIL"},
        {"calm", "ClearSans", "Clear Sans (Apache License 2.0)"},
        {"playful", "Cherry", "Andika and Cherry Bomb (SIL"},
        {"gift", "LobsterTwo", "Vollkorn and Lobster Two (SIL"},
    };
    assert_int_equal(shell_number("gridpress template list --kind theme | grep -c ^theme"),
                     GP_LENGTH(themes));
    for (int i = 0; i < GP_LENGTH(themes); i++) {
        shell_ok(SHORT "--puzzles easy:2,jigsaw/medium:1 --set book.theme=%s", themes[i][0]);
        assert_contains(shell_ok("pdffonts " PDF), themes[i][1]);
        assert_contains(text_of(2), themes[i][2]);
        assert_int_equal(strstr(text_of(2), "MIT License") != NULL, i > 0);
        assert_string_equal(pages_in_colour(), "\n");
    }
}

static void every_built_in_picture_loads_and_is_in_the_manual(void **state)
{
    (void)state;
    const char *manual = shell_ok("cat \"$SOURCE/docs/reference/themes.md\"");
    int count = 0;
    for (const gp_asset *asset = gp_assets; asset->path; asset++) {
        if (!g_regex_match_simple("^art/[^/]+$", asset->path, 0, 0))
            continue;
        g_autofree char *name = g_strndup(asset->path + 4, strlen(asset->path) - 8);
        gp_error error;
        g_autoptr(gp_picture) art = gp_art_load(name, &error);
        assert_ok(art, error);
        g_autofree char *quoted = g_strdup_printf("`%s`", name);
        assert_contains(manual, quoted);
        count++;
    }
    assert_true(count > 20);
}

static void the_job_wins_and_an_edition_outlives_its_theme(void **state)
{
    (void)state;
    shell_ok("mkdir -p 'a, b/art' && gridpress template show classic --kind theme | "
             "sed 's|^spots =.*|spots = art/red.svg|' >'a, b/mine.ini'");
    shell_write("a, b/art/red.svg", RED_SQUARE);
    shell_write("a, b/job.ini",
                "[book]\ntheme = mine.ini\npuzzles = easy:1\n[theme]\nnumber = long\n");
    shell_ok(SHORT "'a, b/job.ini' && rm 'a, b/mine.ini' && "
                   "gridpress edition reprint b --as c --set book.title=Again");
    assert_contains(shell_ok("pdffonts out/c/interior.pdf"), "LinLibertine");
    assert_lacks(shell_ok("pdftotext out/c/interior.pdf -"), "No. 1");

    shell_ok("gridpress edition reprint b --as d --set book.theme=calm");
    assert_lacks(shell_ok("pdffonts out/d/interior.pdf"), "LinLibertine");
    shell_ok(
        "gridpress edition reprint b --as e --template large-print --set printer.least_pages=1");
    assert_lacks(shell_ok("pdffonts out/e/interior.pdf"), "LinLibertine");
}

/* Title, rights, an opener, its puzzle, notes, and so on to the answers. */
static void a_default_beats_the_theme_unless_it_is_only_listed(void **state)
{
    (void)state;
    shell_write("job.ini", "[book]\npuzzles = easy:1\n[type]\nface = Inter\nheading_face =\n");
    shell_ok(SHORT "job.ini --set book.theme=classic && "
                   "gridpress edition reprint b --as c --set book.theme=calm");
    assert_lacks(shell_ok("pdffonts " PDF), "LinLibertine");
    assert_lacks(shell_ok("pdffonts out/c/interior.pdf"), "ClearSans");

    shell_ok("gridpress template show a4 >listed.ini && "
             "gridpress edition reprint b --as d --template listed.ini --set book.theme=calm");
    assert_lacks(shell_ok("pdffonts out/d/interior.pdf"), "Inter");
}

static void pictures_go_where_their_keys_say(void **state)
{
    (void)state;
    static const char *const places[][2] = {
        {"logo=red.svg", "1\n"},
        {"title=red.svg", "1\n"},
        {"openers=red.svg,square", "3 7\n"},
        {"spots=red.svg", "4 6\n"},
        {"spots=red.svg --set puzzles.per_page=4", "4 6\n"},
        {"banner=red.svg", "1 3 5 7\n"},
        {"frame=red.svg", "1 3 5 7\n"},
        {"background=red.svg --set art.background_on=all --set printer.bleed=0.125in",
         "1 2 3 4 5 6 7 8\n"},
    };
    shell_write("red.svg", RED_SQUARE);
    const char *job =
        SHORT "--puzzles easy:2,hard:2 --set include.contents=no --set include.hints=no "
              "--set include.how_to_play=no --set theme.colours=black";
    for (int i = 0; i < GP_LENGTH(places); i++) {
        shell_ok("%s --set printer.colour=premium --set art.%s", job, places[i][0]);
        assert_string_equal(pages_in_colour(), places[i][1]);
    }
    shell_ok("%s --set art.frame=red.svg --set art.logo=red.svg", job);
    assert_string_equal(pages_in_colour(), "\n");
}

static void volumes_have_their_own_names_and_title_pages(void **state)
{
    (void)state;
    shell_ok(
        "for n in 1 2; do gridpress book --title Daily --puzzles easy:1 --set include.cover=no "
        "--set book.series=Tea --set book.volume=$n; done");
    assert_contains(shell_ok("pdftotext -l 1 out/daily-2/interior.pdf -"), "Volume 2");
    assert_contains(shell_ok("pdftotext -l 1 out/daily-1/interior.pdf -"), "Tea");
}

static void the_example_jobs_are_short_and_pass_preflight(void **state)
{
    (void)state;
    int count = 0;
    const char *const *jobs = shell_lines(
        shell_ok("find \"$SOURCE/examples\" -name '*.ini' ! -name house.ini ! -name demo-book.ini"),
        &count);
    assert_true(count >= 5);
    for (int i = 0; i < count; i++) {
        assert_true(shell_number("wc -l <'%s'", jobs[i]) < 40);
        const char *said = shell_run("gridpress book --seed 1 '%s'", jobs[i]).err;
        assert_contains(said, "pass preflight");
        assert_lacks(said, "gridpress:");
    }
}

static void mistakes_and_idle_settings_are_named(void **state)
{
    (void)state;
    static const char *const mistakes[][2] = {
        {"book.theme=clasic", "did you mean 'classic'"},
        {"art.spots=owl,ctat", "did you mean 'cat'"},
        {"art.logo=none.png", "none.png"},
        {"theme.colours=#123,mauve", "mauve"},
        {"art.spots=$(seq 101 | sed 's/.*/owl,/' | xargs)", "100 pictures at most"},
    };
    for (int i = 0; i < GP_LENGTH(mistakes); i++) {
        shell_result result = shell_run(SHORT "--puzzles easy:1 --set \"%s\"", mistakes[i][0]);
        assert_int_not_equal(result.status, 0);
        assert_contains(result.err, mistakes[i][1]);
    }
    shell_write("bad.ini", "[theme]\n\ncard = bnad\n");
    assert_contains(shell_fails(1, SHORT "--set book.theme=bad.ini"), "bad.ini:3");
    shell_write("red.svg", RED_SQUARE);
    const char *warnings =
        shell_run(SHORT "--puzzles easy:1 --set theme.colours=#123 --set art.title=red.svg").err;
    assert_contains(warnings, "theme.colours has no effect unless printer.colour is set");
    assert_contains(warnings, "red.svg: say whose it is in book.credits");
    assert_lacks(
        shell_run(SHORT "--puzzles easy:1 --set art.title=red.svg --set book.credits=Mine").err,
        "credits");
    assert_contains(text_of(2), "Mine");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(each_theme_has_its_faces_and_prints_in_black),
        shell_test(every_built_in_picture_loads_and_is_in_the_manual),
        shell_test(the_job_wins_and_an_edition_outlives_its_theme),
        shell_test(a_default_beats_the_theme_unless_it_is_only_listed),
        shell_test(pictures_go_where_their_keys_say),
        shell_test(volumes_have_their_own_names_and_title_pages),
        shell_test(the_example_jobs_are_short_and_pass_preflight),
        shell_test(mistakes_and_idle_settings_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
