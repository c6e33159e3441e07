/* PDFs, scans and photographs, made here from known puzzles and read back. */
#include "base/memory.h"
#include "formats/reader.h"
#include "formats/scan/scanned.h"
#include "tests/support/made_pdf.h"
#include "tests/support/shell.h"

#include <math.h>

#define PUZZLE "..25.18....47.3.918.9....7..7.8495...9.2.6.3...8375.4..4....9.295.1.46....69.74.."

/* 450 pixels a side with a margin of 50, so that r1c1 spans 50 to 100. */
static void draw(const char *puzzle, const char *options)
{
    shell_ok("gridpress render %s -o drawn.png --width 3in --dpi 150 %s && "
             "convert drawn.png -bordercolor white -border 50 grid.png",
             puzzle, options);
}

/* Others' print: a face that is not among the specimens, hairlines, and no checks on the puzzle. */
static void typeset(const char *path, const char *puzzle, const char *page_keys, const char *more)
{
    g_autoptr(GString) page = g_string_new(NULL);
    for (int i = 0; i <= 9; i++)
        g_string_append_printf(page, "%s w %d 200 m %d 470 l 80 %d m 350 %d l S\n",
                               i % 3 ? "0" : "1.5", 80 + 30 * i, 80 + 30 * i, 200 + 30 * i,
                               200 + 30 * i);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        if (puzzle[cell] != '.')
            g_string_append_printf(page, "BT /F 20 Tf %d %d Td (%c) Tj ET\n", 89 + cell % 9 * 30,
                                   448 - cell / 9 * 30, puzzle[cell]);
    g_string_append(page, more);
    made_pdf_write(path, 1, page_keys, page->str);
}

static void assert_reads(const char *path, const char *puzzle)
{
    shell_result result =
        shell_run("gridpress solve --quiet --format line --columns puzzle %s", path);
    assert_string_equal(result.err, "");
    assert_that(strncmp(result.out, puzzle, GP_CLASSIC_CELLS) == 0 &&
                    strlen(result.out) == GP_CLASSIC_CELLS + 1,
                "%s gave %s", path, result.out);
}

static const char *assert_refused(const char *path, const char *reason)
{
    shell_result result = shell_run("gridpress check --format line %s", path);
    assert_string_equal(result.out, "");
    assert_int_not_equal(result.status, 0);
    assert_contains(result.err, reason);
    return result.err;
}

static void a_photograph_reads_however_it_was_taken(void **state)
{
    (void)state;
    static const char *const changes[] = {
        "-rotate 90",
        "-rotate 197",
        "-resize 40% -rotate -45",
        "-distort Perspective '0,0 60,30  550,0 500,0  0,550 0,550  550,550 550,490'",
        "-wave 9x400",
        "-blur 0x2.2 +level 35%,70% -seed 1 -attenuate 0.3 +noise gaussian -quality 40",
        "'(' -size 550x550 gradient:white-gray25 ')' -compose multiply -composite",
        "-negate",
        "-shave 53x53",
        "+level-colors red,khaki",
    };
    draw(PUZZLE, "");
    for (int i = 0; i < GP_LENGTH(changes); i++) {
        g_autofree char *path = g_strdup_printf("photo-%d.jpg", i);
        shell_ok("convert grid.png %s %s", changes[i], path);
        assert_reads(path, PUZZLE);
    }
}

static void each_format_reads_by_its_content(void **state)
{
    (void)state;
    draw(PUZZLE, "");
    shell_ok("convert grid.png -transparent white png32:clear && convert grid.png gif:a.txt && "
             "convert grid.png -flop -threshold 60%% -orient top-right -compress group4 tiff:fax");
    assert_reads("clear", PUZZLE);
    assert_reads("a.txt", PUZZLE);
    assert_reads("fax", PUZZLE);
    assert_reads("- <grid.png", PUZZLE);
    shell_ok("convert -size 90x90 xc:white grid.png pages.tiff");
    assert_contains(shell_ok("gridpress check --format csv --columns file,line pages.tiff"),
                    "pages.tiff,2");
}

static void a_grid_whose_thin_lines_are_lost_still_reads(void **state)
{
    (void)state;
    static const char *const losses[] = {"square:1", "rectangle:1x3"};
    typeset("page.pdf", PUZZLE, "", "");
    shell_ok("pdftoppm -r 250 -gray -singlefile page.pdf page");
    for (int i = 0; i < GP_LENGTH(losses); i++) {
        shell_ok("convert page.pgm -morphology close %s fax.png", losses[i]);
        assert_reads("fax.png", PUZZLE);
    }
}

static void a_misprint_stays_a_misprint(void **state)
{
    (void)state;
    typeset("good.pdf", PUZZLE, "", "");
    assert_reads("good.pdf", PUZZLE);
    char misprint[] = PUZZLE;
    misprint[6] = '6'; /* for an 8, which it resembles, and which alone would mend it */
    typeset("bad.pdf", misprint, "", "");
    shell_result result =
        shell_run("gridpress check --quiet --format line --columns puzzle bad.pdf");
    assert_contains(result.out, misprint);
    assert_contains(result.err, "grid 1 of page 1 is clear to read but has no solution");
    assert_contains(shell_run("gridpress import bad.pdf").out, "0 added");
}

/* Each of these leaves a puzzle with one solution, so that the rules cannot give it away. */
static void what_is_unclear_is_reported_and_not_stored(void **state)
{
    (void)state;
    static const struct {
        const char *change, *message;
    } cases[] = {
        {"-fill '#fffb' -draw 'rectangle 156,56 194,94'", "r1c3 is empty or a faint 2"},
        {"-fill white -draw 'rectangle 145,45 205,105'", "r1c3 is hidden"},
        {"-draw 'circle 175,75 175,62'", "r1c3 has something that is no printed digit"},
        {"-fill none -stroke black -strokewidth 2 "
         "-draw 'polyline 64,64 88,60 70,92' -draw 'line 66,78 90,75'",
         "r1c1 has something that is no printed digit"},
    };
    draw(PUZZLE, "");
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        shell_ok("convert grid.png %s spoilt.png", cases[i].change);
        assert_contains(assert_refused("spoilt.png", cases[i].message), "grid 1 of page 1");
    }
    assert_string_equal(shell_run("gridpress import spoilt.png").out,
                        "0 added, 0 already known, 1 rejected\n  1 read with doubt\n");
}

static void keep_grid(void *context, const gp_entry *entry, const gp_scanned *grid)
{
    gp_scanned *kept = context;
    assert_int_equal(entry->record.puzzle.digits[3], 5);
    *kept = *grid;
    g_file_set_contents("straight.png", g_bytes_get_data(grid->picture, NULL),
                        (gssize)g_bytes_get_size(grid->picture), NULL);
}

static void a_doubt_comes_with_its_place_and_picture(void **state)
{
    (void)state;
    draw(PUZZLE, "");
    shell_ok("convert grid.png -draw 'circle 175,75 175,62' -rotate 90 turned.png");
    gp_scanned grid = {0};
    gp_read_options options = {.scan_watcher = &(gp_scan_watcher){keep_grid, &grid}};
    gp_error error;
    size_t count;
    assert_null(gp_read_file("turned.png", &options, &count, &error));
    assert_int_equal(grid.kind, GP_SCANNED_DOUBTFUL);
    for (int cell = 0; cell < GP_CLASSIC_CELLS; cell++)
        assert_int_equal(grid.cells[cell].doubt, cell == 2 ? GP_DOUBT_ODD : GP_DOUBT_NONE);
    assert_float_equal(550 * grid.corners[0].x, 500, 4);
    assert_float_equal(550 * grid.corners[0].y, 50, 4);
    assert_float_equal(550 * grid.cells[2].corners[2].x, 450, 4);
    assert_float_equal(550 * grid.cells[2].corners[2].y, 200, 4);
    assert_string_equal(shell_ok("convert straight.png -format "
                                 "'%%w %%[fx:round(p{160,32})] %%[fx:round(p{96,32})]' info:"),
                        "576 0 1");
}

static void another_shape_is_never_taken_for_a_classic(void **state)
{
    (void)state;
    static const struct {
        const char *options, *message;
    } cases[] = {
        {"x --clues 60", "shaded as the shape 'x'"},
        {"hyper --clues 60", "shaded as the shape 'hyper'"},
        {"center-dot --clues 60", "shaded as the shape 'center-dot'"},
        {"jigsaw --clues 40", "is a jigsaw"},
        {"killer", "cages"},
        {"killer --clues 45", "cages"},
        {"6x6", "6 by 6"},
        {"12x12 --clues 80", "12 by 12"},
        {"samurai --grade beginner", "overlapping grids"},
        {"twodoku --grade beginner", "overlapping grids"},
        {"kropki --clues 50", "between its cells"},
        {"greater-than --clues 50", "signs"},
        {"thermo --clues 50", "between its cells"},
        {"odd-even --grade easy", "discs or squares"},
        {"sandwich --clues 50", "numbers outside"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        shell_ok("gridpress gen --seed 1 --shape %s | gridpress render -o other.png --dpi 120",
                 cases[i].options);
        int lines;
        shell_lines(assert_refused("other.png", cases[i].message), &lines);
        assert_int_equal(lines, 1);
    }
    draw(PUZZLE, "--symbols letters");
    assert_refused("grid.png", "grid 1 of page 1");
    draw(PUZZLE, "--pencil-marks");
    assert_refused("grid.png", "pencil marks");
    typeset("crossed.pdf", PUZZLE, "", "0.5 G 1 w 80 200 m 350 470 l 80 470 m 350 200 l S");
    assert_refused("crossed.pdf", "diagonal");
}

#define HISTORY "gridpress query --edition old --format csv --columns puzzle,date,number"

static void a_book_reads_back_with_its_numbers_and_without_its_answers(void **state)
{
    (void)state;
    shell_ok("gridpress book --db made.db --name b --puzzles easy:4,hard:2 --seed 1 --formats pdf");
    shell_result result = shell_run("gridpress import --published old out/b/interior.pdf");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "passed over as full");
    assert_contains(result.err, "passed over as an illustration");
    shell_ok(
        "diff <(gridpress query --db made.db --edition b --columns puzzle,number --format csv) "
        "<(gridpress query --edition old --columns puzzle,number --format csv)");
}

static void a_caption_gives_the_date_and_number_as_text_or_pixels(void **state)
{
    (void)state;
    static const char words[] = "BT /F 9 Tf 80 630 Td (The Gazette, 3 March 1998, No. 40112) Tj ET "
                                "BT /F 14 Tf 80 480 Td (Sudoku No. 1207) Tj ET "
                                "BT /F 10 Tf 80 185 Td (Solution to No. 1206 on page 8) Tj ET";
    typeset("folio.pdf", PUZZLE, "", words);
    shell_ok("gridpress import --published old folio.pdf");
    assert_contains(shell_ok(HISTORY), PUZZLE ",1998-03-03,1207\n");

    typeset("panel.pdf", PUZZLE, "/Rotate 90",
            "BT /F 14 Tf 80 480 Td (No. 77) Tj 150 0 Td (14 June 2005) Tj ET");
    shell_ok("pdftoppm -png -singlefile panel.pdf panel");
    for (int i = 0; i < 2; i++) {
        shell_result result = shell_run(
            "rm catalogue.db* && gridpress import --published old panel.%s", i ? "png" : "pdf");
        assert_int_equal(strstr(result.err, "read from pixels") != NULL, i);
        assert_contains(shell_ok(HISTORY), PUZZLE ",2005-06-14,77\n");
    }
}

static void a_missing_program_is_named(void **state)
{
    (void)state;
    static const char without[] = "program=$(command -v gridpress); PATH=/nowhere $program";
    typeset("a.pdf", PUZZLE, "", "");
    assert_contains(shell_fails(1, "%s check a.pdf", without), "package poppler-utils");
    draw(PUZZLE, "--rules");
    shell_result result = shell_run("%s import --quiet --published old grid.png", without);
    assert_contains(result.err, "package tesseract-ocr");
    assert_contains(result.out, "1 added");
}

static void a_file_that_cannot_be_used_gets_one_message(void **state)
{
    (void)state;
    draw(PUZZLE, "");
    made_pdf_write("long.pdf", 2001, "", "");
    made_pdf_write("vast.pdf", 1, "/MediaBox [0 0 90000000 9]", "");
    shell_ok("head -c 900 grid.png >cut.png; echo %%PDF-1.4 >torn.pdf; convert rose: rose.jpg; "
             "convert grid.png -crop 550x450+0+0 part.png; qpdf --encrypt a b 256 -- vast.pdf "
             "locked.pdf; "
             "LC_ALL=C sed 's/\\xff\\xc0\\(...\\)..../\\xff\\xc0\\1\\x40\\x01\\x40\\x01/' rose.jpg "
             ">huge.jpg");
    static const char *const cases[][2] = {
        {"cut.png", "damaged"},
        {"torn.pdf", "pdfinfo failed"},
        {"locked.pdf", "password"},
        {"long.pdf", "2001 pages is past the limit of 2000"},
        {"huge.jpg", "past the limit"},
        {"vast.pdf", "no grid was found"},
        {"rose.jpg", "no grid was found"},
        {"part.png", "8 by 9 cells"},
    };
    for (int i = 0; i < GP_LENGTH(cases); i++) {
        int lines;
        shell_lines(assert_refused(cases[i][0], cases[i][1]), &lines);
        assert_int_equal(lines, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_photograph_reads_however_it_was_taken),
        shell_test(each_format_reads_by_its_content),
        shell_test(a_grid_whose_thin_lines_are_lost_still_reads),
        shell_test(a_misprint_stays_a_misprint),
        shell_test(what_is_unclear_is_reported_and_not_stored),
        shell_test(a_doubt_comes_with_its_place_and_picture),
        shell_test(another_shape_is_never_taken_for_a_classic),
        shell_test(a_book_reads_back_with_its_numbers_and_without_its_answers),
        shell_test(a_caption_gives_the_date_and_number_as_text_or_pixels),
        shell_test(a_missing_program_is_named),
        shell_test(a_file_that_cannot_be_used_gets_one_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
