#include "render/cover/picture.h"

#include "files/file.h"

#include <lcms2.h>
#include <png.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum { MOST_SIDE = 32767, MOST_PIXELS = 400000000, SOLID = 255, EXIF_MARKER = JPEG_APP0 + 1 };

static bool make_surface(gp_picture *picture, unsigned width, unsigned height, gp_error *error)
{
    if (width > MOST_SIDE || height > MOST_SIDE || (uint64_t)width * height > MOST_PIXELS)
        return gp_fail(error, "%ux%u pixels is past the limit of %d a side and 400 million in all",
                       width, height, MOST_SIDE);
    picture->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_status_t status = cairo_surface_status(picture->surface);
    return status == CAIRO_STATUS_SUCCESS || gp_fail(error, "%s", cairo_status_to_string(status));
}

static void store_row(gp_picture *picture, unsigned row, const uint8_t *rgb)
{
    cairo_surface_t *surface = picture->surface;
    uint32_t *pixels = (uint32_t *)(void *)(cairo_image_surface_get_data(surface) +
                                            (size_t)row * cairo_image_surface_get_stride(surface));
    for (int x = 0; x < cairo_image_surface_get_width(surface); x++, rgb += 3)
        pixels[x] = (uint32_t)SOLID << 24 | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    cairo_surface_mark_dirty(surface);
}

/* NULL if the profile does not suit pixels of that format. */
static cmsHTRANSFORM transform_to_srgb(const void *profile, unsigned size, unsigned format)
{
    cmsHPROFILE own = cmsOpenProfileFromMem(profile, size);
    if (!own)
        return NULL;
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        cmsCreateTransform(own, format, screen, TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC,
                           cmsFLAGS_BLACKPOINTCOMPENSATION);
    cmsCloseProfile(screen);
    cmsCloseProfile(own);
    return transform;
}

static void escape_from_png(png_structp png, G_GNUC_UNUSED const char *message)
{
    png_longjmp(png, 1);
}

static void ignore_png_warning(G_GNUC_UNUSED png_structp png, G_GNUC_UNUSED const char *message)
{
}

static bool read_png_header(png_structp png, png_infop info, FILE *stream)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_init_io(png, stream);
    png_read_info(png, info);
    return true;
}

/* libpng's simple interface does not give out a colour profile. */
static cmsHTRANSFORM png_transform(GBytes *file)
{
    FILE *stream = fmemopen((void *)g_bytes_get_data(file, NULL), g_bytes_get_size(file), "r");
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, escape_from_png, ignore_png_warning);
    png_infop info = png_create_info_struct(png);
    char *name = NULL;
    int compression = 0;
    png_bytep profile = NULL;
    png_uint_32 size = 0;
    bool found = stream && info && read_png_header(png, info, stream) &&
                 png_get_iCCP(png, info, &name, &compression, &profile, &size);
    cmsHTRANSFORM transform = found ? transform_to_srgb(profile, size, TYPE_RGB_8) : NULL;
    png_destroy_read_struct(&png, &info, NULL);
    if (stream)
        (void)fclose(stream);
    return transform;
}

static bool read_png(gp_picture *picture, GBytes *file, gp_error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, g_bytes_get_data(file, NULL),
                                          g_bytes_get_size(file)))
        return gp_fail(error, "the PNG is damaged: %s", image.message);
    if (!make_surface(picture, image.width, image.height, error)) {
        png_image_free(&image);
        return false;
    }
    image.format = PNG_FORMAT_RGB;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    size_t stride = (size_t)image.width * 3;
    g_autofree uint8_t *rgb = g_malloc0_n(stride, image.height);
    if (!png_image_finish_read(&image, &(png_color){SOLID, SOLID, SOLID}, rgb, 0, NULL))
        return gp_fail(error, "the PNG is damaged: %s", image.message);
    cmsHTRANSFORM transform = png_transform(file);
    for (unsigned row = 0; row < image.height; row++) {
        uint8_t *pixels = rgb + row * stride;
        if (transform)
            cmsDoTransform(transform, pixels, pixels, image.width);
        store_row(picture, row, pixels);
    }
    g_clear_pointer(&transform, cmsDeleteTransform);
    return true;
}

static unsigned exif_short(const uint8_t *bytes, bool big_endian)
{
    return bytes[big_endian] | bytes[!big_endian] << 8;
}

/* An Exif block is "Exif\0\0" and then a TIFF file, whose first directory has the orientation. */
static int exif_orientation(const uint8_t *block, size_t size)
{
    enum { PREFIX = 6, HEADER = 8, ENTRY = 12, ORIENTATION = 0x0112, VALUE = 8, LAST = 8 };
    if (size < PREFIX + HEADER || memcmp(block, "Exif\0", PREFIX) != 0)
        return 0;
    const uint8_t *tiff = block + PREFIX;
    size -= PREFIX;
    bool big = tiff[0] == 'M';
    size_t at = exif_short(tiff + (big ? 6 : 4), big);
    unsigned entries = at + 2 <= size ? exif_short(tiff + at, big) : 0;
    for (at += 2; entries > 0 && at + ENTRY <= size; entries--, at += ENTRY)
        if (exif_short(tiff + at, big) == ORIENTATION && exif_short(tiff + at + VALUE, big) <= LAST)
            return (int)exif_short(tiff + at + VALUE, big);
    return 0;
}

/* All that must survive libjpeg's jump out of a failure. */
typedef struct jpeg_reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    jmp_buf escape;
    cmsHTRANSFORM transform;
    uint8_t *row, *rgb;
} jpeg_reader;

static void escape_from_jpeg(j_common_ptr jpeg)
{
    longjmp(((jpeg_reader *)jpeg->client_data)->escape, 1);
}

/* libjpeg only warns of a file that is cut short, and fills the rest with grey. It also warns of
 * slips in the headers, which some cameras make and which cost no pixel. */
static void heed_warning(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    bool in_header = ((j_decompress_ptr)jpeg)->input_scan_number == 0;
    bool harmless = code == JWRN_NOT_SEQUENTIAL || (in_header && code != JWRN_JPEG_EOF);
    if (level >= 0)
        return;
    jpeg->err->num_warnings++;
    if (!harmless)
        escape_from_jpeg(jpeg);
}

static cmsHTRANSFORM jpeg_transform(struct jpeg_decompress_struct *jpeg)
{
    JOCTET *profile = NULL;
    unsigned size = 0;
    if (!jpeg_read_icc_profile(jpeg, &profile, &size))
        return NULL;
    cmsHTRANSFORM transform = transform_to_srgb(
        profile, size, jpeg->out_color_space == JCS_CMYK ? TYPE_CMYK_8_REV : TYPE_RGB_8);
    free(profile);
    return transform;
}

/* A CMYK JPEG holds its inks inverted. */
static const uint8_t *rgb_row(jpeg_reader *reader)
{
    unsigned width = reader->jpeg.output_width;
    if (reader->transform)
        cmsDoTransform(reader->transform, reader->row, reader->rgb, width);
    else if (reader->jpeg.out_color_space == JCS_CMYK)
        for (unsigned i = 0; i < 3 * width; i++)
            reader->rgb[i] = reader->row[i / 3 * 4 + i % 3] * reader->row[i / 3 * 4 + 3] / SOLID;
    else
        return reader->row;
    return reader->rgb;
}

static void release_file(void *file)
{
    g_bytes_unref(file);
}

static bool decode_jpeg(jpeg_reader *reader, gp_picture *picture, GBytes *file, gp_error *error)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) {
        char message[JMSG_LENGTH_MAX];
        reader->errors.format_message((j_common_ptr)jpeg, message);
        return gp_fail(error, "the JPEG is damaged: %s", message);
    }
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        picture->orientation =
            MAX(picture->orientation, exif_orientation(marker->data, marker->data_length));
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    if (!make_surface(picture, jpeg->image_width, jpeg->image_height, error))
        return false;
    reader->transform = jpeg_transform(jpeg);
    reader->row = g_malloc0_n(jpeg->image_width, 4);
    reader->rgb = g_malloc0_n(jpeg->image_width, 3);
    jpeg_start_decompress(jpeg);
    for (unsigned row = 0; row < jpeg->output_height; row++) {
        jpeg_read_scanlines(jpeg, &reader->row, 1);
        store_row(picture, row, rgb_row(reader));
    }
    return true;
}

static bool read_jpeg(gp_picture *picture, GBytes *file, gp_error *error)
{
    jpeg_reader reader = {0};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = escape_from_jpeg;
    reader.errors.emit_message = heed_warning;
    bool decoded = decode_jpeg(&reader, picture, file, error);
    /* Where the pixels are unchanged and any press can read it, a PDF takes the file as it is. */
    bool is_sound = decoded && reader.errors.num_warnings == 0 && !reader.jpeg.arith_code;
    if (is_sound && !reader.transform && reader.jpeg.out_color_space == JCS_RGB)
        cairo_surface_set_mime_data(picture->surface, CAIRO_MIME_TYPE_JPEG,
                                    g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                                    release_file, g_bytes_ref(file));
    jpeg_destroy_decompress(&reader.jpeg);
    g_clear_pointer(&reader.transform, cmsDeleteTransform);
    g_free(reader.row);
    g_free(reader.rgb);
    return decoded;
}

gp_picture *gp_picture_load(const char *path, gp_error *error)
{
    enum { FIRST_SIDEWAYS = 5 };
    g_autoptr(GBytes) file = gp_file_read(path, error);
    if (!file)
        return NULL;
    const char *contents = g_bytes_get_data(file, NULL);
    gp_picture *picture = g_new0(gp_picture, 1);
    picture->orientation = 1;
    bool read = g_str_has_prefix(contents, "\x89PNG") ? read_png(picture, file, error)
                : g_str_has_prefix(contents, "\xFF\xD8")
                    ? read_jpeg(picture, file, error)
                    : gp_fail(error, "it is neither a PNG nor a JPEG");
    if (!read) {
        gp_error_prefix(error, "%s", path);
        gp_picture_free(picture);
        return NULL;
    }
    bool sideways = picture->orientation >= FIRST_SIDEWAYS;
    int width = cairo_image_surface_get_width(picture->surface);
    int height = cairo_image_surface_get_height(picture->surface);
    picture->width = sideways ? height : width;
    picture->height = sideways ? width : height;
    return picture;
}

void gp_picture_free(gp_picture *picture)
{
    if (picture)
        cairo_surface_destroy(picture->surface);
    g_free(picture);
}

double gp_picture_scale(const gp_picture *picture, gp_box box)
{
    return MAX(box.width / picture->width, box.height / picture->height);
}

void gp_picture_draw(gp_canvas *canvas, const gp_picture *picture, gp_box box)
{
    static const cairo_matrix_t upright[] = {
        [1] = {.xx = 1, .yy = 1},   [2] = {.xx = -1, .yy = 1}, [3] = {.xx = -1, .yy = -1},
        [4] = {.xx = 1, .yy = -1},  [5] = {.yx = 1, .xy = 1},  [6] = {.yx = 1, .xy = -1},
        [7] = {.yx = -1, .xy = -1}, [8] = {.yx = -1, .xy = 1},
    };
    cairo_t *cairo = gp_canvas_cairo(canvas);
    double scale = gp_picture_scale(picture, box);
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_clip(cairo);
    cairo_translate(cairo, box.x + box.width / 2, box.y + box.height / 2);
    cairo_scale(cairo, scale, scale);
    cairo_transform(cairo, &upright[picture->orientation]);
    cairo_set_source_surface(cairo, picture->surface,
                             -cairo_image_surface_get_width(picture->surface) / 2.0,
                             -cairo_image_surface_get_height(picture->surface) / 2.0);
    cairo_paint(cairo);
    cairo_restore(cairo);
}
