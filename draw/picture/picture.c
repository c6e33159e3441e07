#include "draw/picture.h"

#include "draw/canvas/state.h"
#include "draw/picture/pixels.h"
#include "draw/picture/svg.h"
#include "files/file.h"
#include "files/program.h"
#include "press/foreign.h"
#include "press/preflight/inspect.h"

#include <math.h>
#include <string.h>

enum { MOST_MEGAPIXELS = 120 };

/* What has been made into pixels so far: gp_raster by the length of its longer side. */
typedef struct renderings {
    GMutex lock;
    GHashTable *by_size;
} renderings;

/* One of `raster`, `outlines` and `art` is set. */
struct gp_picture {
    char *name;
    gp_box view;
    gp_raster raster;
    GPtrArray *outlines;
    GBytes *art; /* an SVG or PDF that is more than flat shapes */
    bool is_pdf;
    renderings *rendered;
    double pixels_across; /* at the resolution of its coarsest image; INFINITY if it has none */
};

static GBytes *run(const char *const *arguments, GBytes *input, gp_error *error)
{
    bool is_poppler = g_str_has_prefix(arguments[0], "pdf");
    return gp_program_run(&(gp_program){.arguments = arguments,
                                        .package = is_poppler ? "poppler-utils" : "librsvg2-bin",
                                        .input = input,
                                        .most_seconds = 120,
                                        .most_memory_mb = 2048,
                                        .most_output_mb = 256},
                          error);
}

static bool measure_images(gp_picture *picture, GBytes *pdf, gp_error *error)
{
    g_autoptr(gp_document) document = gp_foreign_open(pdf, "the file", error);
    if (!document)
        return false;
    g_autoptr(GArray) pages = gp_inspect(document);
    const gp_page_facts *first = &g_array_index(pages, gp_page_facts, 0);
    picture->pixels_across = first->lowest_dpi * (first->trim.right - first->trim.left) / GP_INCH;
    return true;
}

static bool holds(GBytes *file, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    return size > 0 && g_regex_match_full(regex, bytes, (gssize)size, 0, 0, NULL, NULL);
}

/* Takes the picture from what Cairo wrote for `file`. */
static bool read_converted(gp_picture *picture, GBytes *file, const char *const *converter,
                           gp_error *error)
{
    g_autoptr(GBytes) svg = run(converter, file, error);
    if (!svg)
        return false;
    picture->view = gp_svg_view(svg);
    picture->outlines = gp_svg_outlines(svg);
    picture->art = picture->outlines ? NULL : g_bytes_ref(file);
    return picture->view.width > 0 || gp_fail(error, "it has no size");
}

static bool read_pdf(gp_picture *picture, GBytes *file, gp_error *error)
{
    static const char *const to_svg[] = {"pdftocairo", "-svg", "-l", "1", "-", "-", NULL};
    picture->is_pdf = true;
    return measure_images(picture, file, error) && read_converted(picture, file, to_svg, error);
}

static bool read_svg(gp_picture *picture, GBytes *file, gp_error *error)
{
    static const char *const to_svg[] = {"rsvg-convert", "-f", "svg", "-a", "-w", "2000", NULL};
    picture->view = gp_svg_view(file);
    picture->outlines = picture->view.width > 0 ? gp_svg_outlines(file) : NULL;
    if (picture->outlines)
        return true;
    if (holds(file, "<image\\s[^>]*href\\s*=\\s*[\"'](?!data:)"))
        return gp_fail(error, "the SVG links to another picture: save it with that embedded");
    if (holds(file, "<image\\s")) {
        g_autoptr(GBytes) pdf =
            run((const char *[]){"rsvg-convert", "-f", "pdf", NULL}, file, error);
        if (!pdf || !measure_images(picture, pdf, error))
            return false;
    }
    return read_converted(picture, file, to_svg, error);
}

static bool read_picture(gp_picture *picture, GBytes *file, gp_error *error)
{
    bool is_png = holds(file, "^\\x89PNG");
    if (is_png || holds(file, "^\\xFF\\xD8")) {
        if (!(is_png ? gp_raster_read_png : gp_raster_read_jpeg)(&picture->raster, file, error))
            return false;
        gp_size size = gp_raster_size(&picture->raster);
        picture->view = (gp_box){0, 0, size.width, size.height};
        picture->pixels_across = size.width;
        return true;
    }
    if (holds(file, "(?s)^.{0,1000}?%PDF-"))
        return read_pdf(picture, file, error);
    if (holds(file, "<(\\w+:)?svg[\\s>]"))
        return read_svg(picture, file, error);
    return gp_fail(error, "it is not a PNG, JPEG, SVG or PDF");
}

static void free_raster(void *raster)
{
    gp_raster_clear(raster);
    g_free(raster);
}

gp_picture *gp_picture_new(GBytes *file, const char *name, gp_error *error)
{
    g_autoptr(gp_picture) picture = g_new0(gp_picture, 1);
    picture->name = g_strdup(name);
    picture->raster.most_megapixels = MOST_MEGAPIXELS;
    picture->pixels_across = INFINITY;
    picture->rendered = g_new0(renderings, 1);
    g_mutex_init(&picture->rendered->lock);
    picture->rendered->by_size = g_hash_table_new_full(NULL, NULL, NULL, free_raster);
    if (read_picture(picture, file, error))
        return g_steal_pointer(&picture);
    gp_error_prefix(error, "%s", name);
    return NULL;
}

gp_picture *gp_picture_load(const char *path, gp_error *error)
{
    g_autoptr(GBytes) file = gp_file_read(path, error);
    return file ? gp_picture_new(file, path, error) : NULL;
}

void gp_picture_free(gp_picture *picture)
{
    if (!picture)
        return;
    gp_raster_clear(&picture->raster);
    g_clear_pointer(&picture->outlines, g_ptr_array_unref);
    g_bytes_unref(picture->art);
    g_hash_table_unref(picture->rendered->by_size);
    g_mutex_clear(&picture->rendered->lock);
    g_free(picture->rendered);
    g_free(picture->name);
    g_free(picture);
}

double gp_picture_aspect(const gp_picture *picture)
{
    return picture->view.width / picture->view.height;
}

/* Of the whole picture, before any cropping. */
static gp_size size_in(const gp_picture *picture, gp_size box, gp_fit fit)
{
    double aspect = gp_picture_aspect(picture);
    if (fit == GP_FIT_STRETCH)
        return box;
    double width = (fit == GP_FIT_FILL ? fmax : fmin)(box.width, box.height * aspect);
    return (gp_size){width, width / aspect};
}

bool gp_picture_check(const gp_picture *picture, gp_size size, gp_fit fit, double least_dpi,
                      gp_error *error)
{
    gp_size whole = size_in(picture, size, fit);
    double dpi = GP_INCH * picture->pixels_across /
                 fmax(whole.width, whole.height * gp_picture_aspect(picture));
    if (dpi >= least_dpi - 1)
        return true;
    gp_size shown = {fmin(size.width, whole.width) / GP_INCH,
                     fmin(size.height, whole.height) / GP_INCH};
    gp_error_set(error, GP_ERROR_FAILED,
                 "preflight: image resolution: %s has %d dpi at %s by %s inches, and the printer "
                 "needs %.0f dpi or more: give it %.0fx%.0f pixels",
                 picture->name, (int)lround(dpi), gp_number_text(shown.width, 2).text,
                 gp_number_text(shown.height, 2).text, least_dpi, ceil(shown.width * least_dpi),
                 ceil(shown.height * least_dpi));
    return false;
}

static gp_raster *render(const gp_picture *picture, int longer, gp_error *error)
{
    gp_label pixels = gp_number_text(longer, 0);
    const char *side = gp_picture_aspect(picture) >= 1 ? "-w" : "-h";
    g_autoptr(GBytes) png = run(
        picture->is_pdf ? (const char *[]){"pdftocairo", "-png", "-transp", "-cropbox",
                                           "-singlefile", "-scale-to", pixels.text, "-", "-", NULL}
                        : (const char *[]){"rsvg-convert", "-a", side, pixels.text, NULL},
        picture->art, error);
    gp_raster *raster = g_new0(gp_raster, 1);
    raster->most_megapixels = MOST_MEGAPIXELS;
    if (png && gp_raster_read_png(raster, png, error))
        return raster;
    free_raster(raster);
    gp_error_prefix(error, "%s", picture->name);
    return NULL;
}

/* The art as pixels, fine enough for the canvas at `size` points. Small art gets the resolution of
 * line work, and large art that of a photograph. */
static const gp_raster *rendering(const gp_picture *picture, const gp_canvas *canvas, gp_size size,
                                  gp_error *error)
{
    enum { STEP = 64, FINE_DPI = 600, COARSE_DPI = 300, FINE_PIXELS = 2400, MOST_PIXELS = 10000 };
    double aspect = gp_picture_aspect(picture);
    double inches = fmax(size.width, size.height * aspect) / fmin(aspect, 1) / GP_INCH;
    double wanted = canvas->output.medium == GP_MEDIUM_PNG
                        ? inches * canvas->output.dpi
                        : fmax(fmin(inches * FINE_DPI, FINE_PIXELS),
                               inches * fmax(COARSE_DPI, canvas->output.press.least_dpi));
    int longer = (int)fmin(MOST_PIXELS, (floor(wanted / STEP) + 1) * STEP);
    g_mutex_lock(&picture->rendered->lock);
    gp_raster *raster = g_hash_table_lookup(picture->rendered->by_size, GINT_TO_POINTER(longer));
    if (!raster && (raster = render(picture, longer, error)))
        g_hash_table_insert(picture->rendered->by_size, GINT_TO_POINTER(longer), raster);
    g_mutex_unlock(&picture->rendered->lock);
    return raster;
}

static bool takes_colour(const gp_output *output)
{
    if (output->medium == GP_MEDIUM_PNG)
        return output->pixels == GP_PIXELS_COLOUR;
    return output->press.plates || output->press.inks == GP_INKS_SCREEN;
}

/* Over the square from 0, 0 to 1, 1. */
static void draw_whole(gp_canvas *canvas, const gp_picture *picture, gp_colour black)
{
    bool in_colour = takes_colour(&canvas->output);
    if (picture->outlines) {
        cairo_scale(canvas->cairo, 1 / picture->view.width, 1 / picture->view.height);
        cairo_translate(canvas->cairo, -picture->view.x, -picture->view.y);
        gp_outlines_draw(canvas, picture->outlines, black, in_colour);
        return;
    }
    gp_error error;
    const gp_raster *raster = picture->art
                                  ? rendering(picture, canvas, gp_canvas_unit(canvas), &error)
                                  : &picture->raster;
    if (raster)
        gp_raster_draw(canvas, raster, in_colour);
    else
        gp_canvas_fail(canvas, &error);
}

void gp_picture_draw_in(gp_canvas *canvas, const gp_picture *picture, gp_box box, gp_fit fit,
                        gp_colour colour)
{
    gp_size unit = gp_canvas_unit(canvas);
    gp_error error;
    if (!gp_picture_check(picture, (gp_size){box.width * unit.width, box.height * unit.height}, fit,
                          canvas->output.press.least_dpi, &error)) {
        gp_canvas_fail(canvas, &error);
        return;
    }
    if (canvas->output.medium == GP_MEDIUM_NONE || !(box.width > 0 && box.height > 0))
        return;
    gp_size whole = size_in(picture, (gp_size){box.width, box.height}, fit);
    gp_size shown = {fmin(box.width, whole.width), fmin(box.height, whole.height)};
    cairo_t *cairo = canvas->cairo;
    cairo_save(cairo);
    cairo_translate(cairo, gp_box_centre(box).x, gp_box_centre(box).y);
    cairo_rectangle(cairo, -shown.width / 2, -shown.height / 2, shown.width, shown.height);
    gp_canvas_clip(canvas);
    cairo_scale(cairo, whole.width, whole.height);
    cairo_translate(cairo, -0.5, -0.5);
    draw_whole(canvas, picture, colour);
    gp_canvas_unclip(canvas);
    cairo_restore(cairo);
}

void gp_picture_draw(gp_canvas *canvas, const gp_picture *picture, gp_box box, gp_fit fit)
{
    gp_picture_draw_in(canvas, picture, box, fit, GP_BLACK);
}
