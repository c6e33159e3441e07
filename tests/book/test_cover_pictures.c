/* Users' pictures on a cover: placed, turned, converted, or refused with the cause. */
#include "base/memory.h"
#include "tests/support/pdf.h"

#define MEASURE "\"$SOURCE/tests/book/measure.sh\" "
#define SMALL "gridpress book --seed 1 --name b --puzzles easy:2 --set printer.least_pages=1 "

/* A picture that is nearly black on its left and white on its right. */
static void make_picture(const char *device, const char *size, const char *path)
{
    shell_ok("gs -q -sDEVICE=%s -g%s -r72 -o %s -c 'currentpagedevice /PageSize get aload pop "
             "exch 2 div exch 0 0 4 2 roll 0.02 0 0.08 setrgbcolor rectfill showpage'",
             device, size, path);
}

#define PICTURED SMALL "--template kdp-6x9 --set printer.least_dpi=20 --set cover.picture="

static void a_picture_fills_the_front_or_the_whole_cover(void **state)
{
    (void)state;
    static const char *const devices[] = {"png16m", "pngalpha", "jpeg", "jpeggray", "jpegcmyk"};
    for (int i = 0; i < GP_LENGTH(devices); i++) {
        make_picture(devices[i], "184x278", "picture");
        shell_ok(PICTURED "picture");
        assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 500, 300), 0, 40);
        assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 880, 660), 245, 255);
    }
    assert_contains(shell_ok("pdftotext out/b/cover.pdf -"), "Every answer");
    make_picture("png16m", "500x278", "picture");
    assert_contains(shell_run(PICTURED "picture").err, "loses 26%");
    assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 2, 2), 0, 40);
    assert_int_equal(pdf_grey_at("out/b/cover.pdf", 1, 350, 600), 255);
    assert_lacks(shell_ok("pdftotext out/b/cover.pdf -"), "Sudoku");
    assert_contains(shell_ok(PICTURED "picture --set cover.title_on_picture=yes --set "
                                      "cover.title_band=yes && pdftotext out/b/cover.pdf -"),
                    "Sudoku");
    /* The title's band runs into the bleed, where the picture is white. */
    assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 881, 100), 50, 80);
}

static void a_photograph_is_turned_upright(void **state)
{
    (void)state;
    make_picture("jpeg", "278x184", "sideways.jpg");
    shell_ok("{ printf '\\xff\\xd8\\xff\\xe1\\0\\x22Exif\\0\\0MM\\0\\x2a\\0\\0\\0\\x08\\0\\x01"
             "\\x01\\x12\\0\\x03\\0\\0\\0\\x01\\0\\x06\\0\\0\\0\\0\\0\\0'; tail -c +3 "
             "sideways.jpg; } >photo.jpg");
    shell_ok(PICTURED "photo.jpg");
    assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 800, 100), 0, 40);
    assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 500, 600), 245, 255);
}

static void a_pictures_profile_is_obeyed(void **state)
{
    (void)state;
    static const char *const devices[] = {"png16m", "jpeg"};
    for (int i = 0; i < GP_LENGTH(devices); i++) {
        /* In Adobe RGB this red is stored as 219, 0, 0. */
        shell_ok("gs -q -sDEVICE=%s -g184x278 -sOutputICCProfile=a98.icc -o picture -c '1 0 0 "
                 "setrgbcolor clippath fill showpage'",
                 devices[i]);
        shell_ok(PICTURED "picture");
        assert_in_range(shell_number("pdftoppm -r 72 -x 600 -y 300 -W 1 -H 1 out/b/cover.pdf | "
                                     "tail -c 3 | od -An -N1 -tu1"),
                        252, 255);
    }
}

static void a_cameras_slips_in_the_header_are_let_pass(void **state)
{
    (void)state;
    make_picture("jpeggray", "184x278", "good.jpg");
    /* Stray bytes after the first segment, and a scan that claims no coefficients. */
    shell_ok("LC_ALL=C sed -z 's/\\xff\\xdb/xy&/' good.jpg >stray.jpg && cp good.jpg scan.jpg && "
             "at=$(LC_ALL=C grep -obaP '\\xff\\xda' good.jpg | head -1 | cut -d: -f1) && "
             "printf '\\0' | dd of=scan.jpg bs=1 seek=$((at + 8)) conv=notrunc && "
             "! cmp -s good.jpg stray.jpg && ! cmp -s good.jpg scan.jpg");
    shell_ok(PICTURED "stray.jpg");
    assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 500, 300), 0, 40);
    assert_contains(shell_ok(PICTURED "good.jpg && pdfimages -list out/b/cover.pdf"), "jpeg");
    assert_lacks(shell_ok(PICTURED "scan.jpg && pdfimages -list out/b/cover.pdf"), "jpeg");
    assert_in_range(pdf_grey_at("out/b/cover.pdf", 1, 500, 300), 0, 40);
}

static void unfit_pictures_are_refused(void **state)
{
    (void)state;
    make_picture("jpeg", "184x278", "small.jpg");
    make_picture("png16m", "184x278", "small.png");
    assert_contains(shell_fails(1, SMALL "--template kdp-6x9 --set cover.picture=small.png"),
                    "30 dpi at 6.12 by 9.25 inches, and the printer needs 300 dpi or more: give it "
                    "1838x2775 pixels");
    shell_ok(
        "head -c -200 small.jpg >cut.jpg && head -c -200 small.png >cut.png && echo GIF89a >a.gif");
    assert_contains(shell_fails(1, PICTURED "cut.jpg"), "the JPEG is damaged");
    assert_contains(shell_fails(1, PICTURED "cut.png"), "the PNG is damaged");
    assert_contains(shell_fails(1, PICTURED "a.gif"), "not a PNG, JPEG, SVG or PDF");
    assert_contains(shell_fails(1, PICTURED "none.png"), "none.png");
    assert_contains(shell_fails(1, "gridpress book --template lulu-a5 --puzzles hard:2 "
                                   "--set printer.least_pages=80"),
                    "and Lulu needs 80 or more");
    /* All was refused before a puzzle was made. */
    assert_int_equal(shell_number("gridpress query --count"), 0);
}

static void a_cmyk_picture_keeps_to_the_ink_limit(void **state)
{
    (void)state;
    make_picture("png16m", "368x278", "picture");
    shell_ok("gridpress book --seed 1 --name b --puzzles easy:7 --template ingram-6x9 --set "
             "cover.spine=0.1in "
             "--set printer.least_dpi=20 --set cover.picture=picture "
             "--set cover.profile=/usr/share/color/icc/ghostscript/default_cmyk.icc");
    const char *measured = shell_run(MEASURE "ingram out/b 6 9 0.1").out;
    assert_contains(measured, "ok      most ink, in percent: 2");
    assert_contains(measured, "ok      RGB on the cover");
    shell_ok("grep -aq DestOutputProfile out/b/cover.pdf");
    assert_contains(shell_fails(1, "gridpress edition reprint b --set cover.profile=picture"),
                    "is not an ICC profile of a CMYK press");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(a_picture_fills_the_front_or_the_whole_cover),
        shell_test(a_photograph_is_turned_upright),
        shell_test(a_pictures_profile_is_obeyed),
        shell_test(a_cameras_slips_in_the_header_are_let_pass),
        shell_test(unfit_pictures_are_refused),
        shell_test(a_cmyk_picture_keeps_to_the_ink_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
