#include "tests/support/pdf.h"

#include <png.h>

static double attribute(const char *element, const char *name)
{
    const char *found = strstr(element, name);
    assert_that(found, "no %s in %s", name, element);
    return g_ascii_strtod(found + strlen(name) + strlen("=\""), NULL);
}

GArray *pdf_words(const char *path, int page)
{
    int count;
    const char *const *lines =
        shell_lines(shell_ok("pdftotext -bbox -f %d -l %d '%s' -", page, page, path), &count);
    GArray *words = g_array_new(false, false, sizeof(pdf_word));
    for (int i = 0; i < count; i++) {
        const char *start = strstr(lines[i], "\">");
        if (!strstr(lines[i], "<word ") || !start)
            continue;
        double left = attribute(lines[i], "xMin"), top = attribute(lines[i], "yMin");
        pdf_word word = {.box = {left, top, attribute(lines[i], "xMax") - left,
                                 attribute(lines[i], "yMax") - top}};
        g_strlcpy(word.text, start + 2, MIN(sizeof word.text, strcspn(start + 2, "<") + 1));
        g_array_append_val(words, word);
    }
    return words;
}

gp_size pdf_page_size(const char *path)
{
    const char *page = shell_ok("pdftotext -bbox -l 1 '%s' - | grep '<page '", path);
    return (gp_size){attribute(page, "width"), attribute(page, "height")};
}

int pdf_grey_at(const char *path, int page, int x, int y)
{
    return (int)shell_number(
        "pdftoppm -gray -r 72 -f %d -l %d -x %d -y %d -W 1 -H 1 %s | tail -c 1 | od -An -tu1", page,
        page, x, y, path);
}

void pdf_assert_black_only(const char *path)
{
    const char *inks = shell_ok("gs -q -r100 -o - -sDEVICE=inkcov '%s' | "
                                "awk '{ colour += $1 + $2 + $3; black += $4 } "
                                "END { print colour + 0, (black > 0) }'",
                                path);
    assert_string_equal(inks, "0 1\n");
}

picture picture_of_png(const char *path)
{
    png_image file = {.version = PNG_IMAGE_VERSION};
    assert_that(png_image_begin_read_from_file(&file, path), "%s: %s", path, file.message);
    file.format = PNG_FORMAT_GRAY;
    picture image = {(int)file.width, (int)file.height, g_malloc(PNG_IMAGE_SIZE(file))};
    assert_true(png_image_finish_read(&file, NULL, image.greys, 0, NULL));
    return image;
}

picture picture_of_page(const char *path, int dpi)
{
    shell_ok("gs -q -dEPSCrop -r%d -o .page.png -sDEVICE=pnggray -dLastPage=1 '%s'", dpi, path);
    return picture_of_png(".page.png");
}

void picture_clear(picture *image)
{
    g_free(image->greys);
}
