/* Reading a JPEG. */
#include "files/raster.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

enum { SOLID = 255, EXIF_MARKER = JPEG_APP0 + 1, MOST_SCANS = 200 };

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
    struct jpeg_progress_mgr progress;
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
    cmsHTRANSFORM transform = gp_transform_to_srgb(
        profile, size, jpeg->out_color_space == JCS_CMYK ? TYPE_CMYK_8_REV : TYPE_RGB_8,
        TYPE_RGB_8);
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

static void store_row(uint32_t *pixels, const uint8_t *rgb, unsigned width)
{
    for (unsigned x = 0; x < width; x++, rgb += 3)
        pixels[x] = gp_pixel(SOLID, rgb[0], rgb[1], rgb[2]);
}

/* Each scan of a progressive JPEG passes over all its pixels, and can take only a few bytes. */
static void count_scans(j_common_ptr jpeg)
{
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        ERREXIT(jpeg, JERR_BAD_PROG_SCRIPT);
}

static void release_file(void *file)
{
    g_bytes_unref(file);
}

static bool decode_jpeg(jpeg_reader *reader, gp_raster *raster, GBytes *file, gp_error *error)
{
    struct jpeg_decompress_struct *jpeg = &reader->jpeg;
    if (setjmp(reader->escape)) {
        char message[JMSG_LENGTH_MAX];
        reader->errors.format_message((j_common_ptr)jpeg, message);
        return gp_fail(error, "the JPEG is damaged: %s", message);
    }
    jpeg_create_decompress(jpeg);
    reader->progress.progress_monitor = count_scans;
    jpeg->progress = &reader->progress;
    jpeg_mem_src(jpeg, g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        raster->orientation =
            MAX(raster->orientation, exif_orientation(marker->data, marker->data_length));
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    if (!gp_raster_make(raster, CAIRO_FORMAT_RGB24, jpeg->image_width, jpeg->image_height, error))
        return false;
    reader->transform = jpeg_transform(jpeg);
    reader->row = g_malloc0_n(jpeg->image_width, 4);
    reader->rgb = g_malloc0_n(jpeg->image_width, 3);
    jpeg_start_decompress(jpeg);
    for (unsigned row = 0; row < jpeg->output_height; row++) {
        jpeg_read_scanlines(jpeg, &reader->row, 1);
        store_row(gp_raster_row(raster, (int)row), rgb_row(reader), jpeg->output_width);
    }
    cairo_surface_mark_dirty(raster->surface);
    return true;
}

bool gp_raster_read_jpeg(gp_raster *raster, GBytes *file, gp_error *error)
{
    jpeg_reader reader = {0};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = escape_from_jpeg;
    reader.errors.emit_message = heed_warning;
    bool decoded = decode_jpeg(&reader, raster, file, error);
    /* Where the pixels are unchanged and any press can read it, a PDF takes the file as it is. */
    bool is_sound = decoded && reader.errors.num_warnings == 0 && !reader.jpeg.arith_code;
    if (is_sound && !reader.transform && reader.jpeg.out_color_space == JCS_RGB)
        cairo_surface_set_mime_data(raster->surface, CAIRO_MIME_TYPE_JPEG,
                                    g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                                    release_file, g_bytes_ref(file));
    raster->jpeg_components = reader.jpeg.num_components;
    jpeg_destroy_decompress(&reader.jpeg);
    g_clear_pointer(&reader.transform, cmsDeleteTransform);
    g_free(reader.row);
    g_free(reader.rgb);
    return decoded;
}
