#include "formats/scan/pages.h"

#include "base/memory.h"
#include "files/program.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SECONDS = 120, MOST_MEMORY_MB = 2048, MOST_OUTPUT_MB = 32 };
/* A page is drawn at 150 dpi, unless its longer side would then be outside these bounds: a
 * photograph that was wrapped in a PDF may claim any size. */
enum { DPI = 150, LEAST_PIXELS = 1000, MOST_PIXELS = 4200 };

typedef enum { OURSELVES, POPPLER, IMAGEMAGICK } decoder;

typedef struct format {
    const char *mark;
    size_t offset, length;
    decoder decoder;
    const char *coder; /* ImageMagick is told the format, so that it never guesses a riskier one */
} format;

#define MARK(offset, bytes) bytes, offset, sizeof(bytes) - 1
static const format formats[] = {
    {MARK(0, "%PDF-"), POPPLER, NULL},          {MARK(0, "\x89PNG"), OURSELVES, NULL},
    {MARK(0, "\xFF\xD8\xFF"), OURSELVES, NULL}, {MARK(0, "II*\0"), IMAGEMAGICK, "tiff"},
    {MARK(0, "MM\0*"), IMAGEMAGICK, "tiff"},    {MARK(0, "GIF87a"), IMAGEMAGICK, "gif"},
    {MARK(0, "GIF89a"), IMAGEMAGICK, "gif"},    {MARK(8, "WEBPVP8"), IMAGEMAGICK, "webp"},
    {MARK(4, "ftypheic"), IMAGEMAGICK, "heic"}, {MARK(4, "ftypheix"), IMAGEMAGICK, "heic"},
    {MARK(4, "ftypmif1"), IMAGEMAGICK, "heic"},
};

struct gp_pages {
    GBytes *file;
    const format *format;
    int count;
    int pixels[GP_SCAN_MOST_PAGES]; /* along the longer side of each page of a PDF */
};

static const format *find_format(const char *head, size_t size)
{
    for (const format *at = formats; at < formats + GP_LENGTH(formats); at++)
        if (size >= at->offset + at->length && memcmp(head + at->offset, at->mark, at->length) == 0)
            return at;
    return NULL;
}

bool gp_pages_recognise(const char *head, size_t size)
{
    return find_format(head, size) != NULL;
}

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

static GBytes *run(const gp_pages *pages, const char *const *arguments, gp_error *error)
{
    gp_program program = {
        .arguments = arguments,
        .package = pages->format->decoder == POPPLER ? "poppler-utils" : "imagemagick",
        .input = pages->file,
        .most_seconds = MOST_SECONDS,
        .most_memory_mb = MOST_MEMORY_MB,
        .most_output_mb = MOST_OUTPUT_MB,
    };
    return gp_program_run(&program, error);
}

static bool measure_pdf(gp_pages *pages, gp_error *error)
{
    g_autofree char *last = g_strdup_printf("%d", GP_SCAN_MOST_PAGES);
    g_autoptr(GBytes) facts = run(pages, ARGUMENTS("pdfinfo", "-l", last, "-"), error);
    if (!facts)
        return false;
    /* A title could pose as any of these lines, but the true ones come after it. */
    g_auto(GStrv) lines = g_strsplit(g_bytes_get_data(facts, NULL), "\n", -1);
    for (char **line = lines; *line; line++) {
        char *rest;
        if (g_str_has_prefix(*line, "Pages:"))
            pages->count = (int)strtol(*line + strlen("Pages:"), NULL, 10);
        long number =
            g_str_has_prefix(*line, "Page ") ? strtol(*line + strlen("Page"), &rest, 10) : 0;
        if (number < 1 || number > GP_SCAN_MOST_PAGES || !g_str_has_prefix(rest, " size:"))
            continue;
        double width = g_ascii_strtod(rest + strlen(" size:"), &rest);
        double height = g_str_has_prefix(rest, " x") ? g_ascii_strtod(rest + 2, NULL) : 0;
        double pixels = MAX(width, height) * DPI / 72;
        pages->pixels[number - 1] = pixels < MOST_PIXELS ? (int)MAX(pixels, 0) : MOST_PIXELS;
    }
    return true;
}

/* Only a TIFF has pages: the frames of the others are animations or previews. */
static bool count_pictures(gp_pages *pages, gp_error *error)
{
    pages->count = 1;
    if (g_strcmp0(pages->format->coder, "tiff") != 0)
        return true;
    g_autoptr(GBytes) marks =
        run(pages, ARGUMENTS("identify", "-ping", "-format", ".", "tiff:-"), error);
    pages->count = marks ? (int)g_bytes_get_size(marks) : 0;
    return marks != NULL;
}

gp_pages *gp_pages_open(GBytes *file, gp_error *error)
{
    gp_pages *pages = g_new0(gp_pages, 1);
    pages->file = g_bytes_ref(file);
    pages->format = find_format(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    bool is_open = pages->format->decoder == POPPLER ? measure_pdf(pages, error)
                                                     : count_pictures(pages, error);
    if (is_open && pages->count > GP_SCAN_MOST_PAGES)
        is_open = gp_fail(error, "%d pages is past the limit of %d: split the file", pages->count,
                          GP_SCAN_MOST_PAGES);
    if (!is_open)
        g_clear_pointer(&pages, gp_pages_close);
    return pages;
}

void gp_pages_close(gp_pages *pages)
{
    if (pages)
        g_bytes_unref(pages->file);
    g_free(pages);
}

int gp_pages_count(const gp_pages *pages)
{
    return pages->count;
}

static GBytes *draw_pdf_page(const gp_pages *pages, int number, gp_error *error)
{
    g_autofree char *page = g_strdup_printf("%d", number);
    g_autofree char *pixels = g_strdup_printf("%d", MAX(pages->pixels[number - 1], LEAST_PIXELS));
    return run(pages,
               ARGUMENTS("pdftoppm", "-gray", "-cropbox", "-f", page, "-l", page, "-scale-to",
                         pixels, "-"),
               error);
}

static GBytes *convert_picture(const gp_pages *pages, int number, gp_error *error)
{
    g_autofree char *frame = g_strdup_printf("%s:-[%d]", pages->format->coder, number - 1);
    g_autofree char *bounds = g_strdup_printf("%dx%d>", MOST_PIXELS, MOST_PIXELS);
    return run(pages,
               ARGUMENTS("convert", frame, "-auto-orient", "-background", "white", "-alpha",
                         "remove", "-colorspace", "Gray", "-scale", bounds, "-depth", "8", "-strip",
                         "pgm:-"),
               error);
}

gp_greys *gp_pages_draw(const gp_pages *pages, int number, gp_error *error)
{
    if (pages->format->decoder == OURSELVES)
        return gp_greys_decode(pages->file, error);
    g_autoptr(GBytes) pixels =
        (pages->format->decoder == POPPLER ? draw_pdf_page : convert_picture)(pages, number, error);
    return pixels ? gp_greys_decode(pixels, error) : NULL;
}

GBytes *gp_pages_words(const gp_pages *pages, int number, gp_error *error)
{
    if (pages->format->decoder != POPPLER)
        return g_bytes_new(NULL, 0);
    g_autofree char *page = g_strdup_printf("%d", number);
    return run(pages, ARGUMENTS("pdftotext", "-tsv", "-cropbox", "-f", page, "-l", page, "-", "-"),
               error);
}
