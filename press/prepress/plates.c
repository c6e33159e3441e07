#include "press/prepress/plates.h"

#include "files/file.h"

#include <lcms2.h>
#include <math.h>
#include <string.h>

enum { SOLID = 255, PROCESS_INKS = 4, BLACK = 3 };

struct gp_plates {
    cmsHTRANSFORM transform; /* NULL for grey */
    int limit;               /* the greatest sum of a pixel's bytes */
    GBytes *own_profile;
    char description[128];
};

gp_plates *gp_plates_grey(void)
{
    return g_new0(gp_plates, 1);
}

static char *find_system_profile(void)
{
    for (const char *const *folder = g_get_system_data_dirs(); *folder; folder++) {
        char *path = g_build_filename(*folder, "color/icc/ghostscript/default_cmyk.icc", NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return path;
        g_free(path);
    }
    return NULL;
}

/* It is no user's file, so no fence applies. */
static GBytes *read_system_profile(const char *path, gp_error *error)
{
    char *contents;
    size_t size;
    if (g_file_get_contents(path, &contents, &size, NULL))
        return g_bytes_new_take(contents, size);
    gp_error_set(error, GP_ERROR_FAILED, "%s cannot be read: install libgs-common again", path);
    return NULL;
}

static bool load_profile(gp_plates *plates, const char *path, GBytes *bytes, gp_error *error)
{
    size_t size = 0;
    const void *contents = g_bytes_get_data(bytes, &size);
    cmsHPROFILE press = cmsOpenProfileFromMem(contents, (cmsUInt32Number)size);
    if (press) {
        cmsHPROFILE screen = cmsCreate_sRGBProfile();
        plates->transform =
            cmsCreateTransform(screen, TYPE_RGB_8, press, TYPE_CMYK_8, INTENT_RELATIVE_COLORIMETRIC,
                               cmsFLAGS_BLACKPOINTCOMPENSATION);
        cmsGetProfileInfoASCII(press, cmsInfoDescription, "en", "US", plates->description,
                               sizeof plates->description);
        cmsCloseProfile(screen);
        cmsCloseProfile(press);
    }
    return plates->transform || gp_fail(error, "%s is not an ICC profile of a CMYK press", path);
}

gp_plates *gp_plates_cmyk(const char *profile, double limit, gp_error *error)
{
    g_autofree char *path = *profile ? g_strdup(profile) : find_system_profile();
    if (!path) {
        gp_error_set(error, GP_ERROR_FAILED,
                     "no CMYK profile was found: name your printer's, or install libgs-common");
        return NULL;
    }
    g_autoptr(gp_plates) plates = gp_plates_grey();
    g_autoptr(GBytes) bytes =
        *profile ? gp_file_read(path, error) : read_system_profile(path, error);
    if (!bytes || !load_profile(plates, path, bytes, error))
        return NULL;
    plates->limit = (int)(CLAMP(limit, 1, PROCESS_INKS) * SOLID);
    plates->own_profile = *profile ? g_steal_pointer(&bytes) : NULL;
    return g_steal_pointer(&plates);
}

void gp_plates_free(gp_plates *plates)
{
    if (!plates)
        return;
    if (plates->transform)
        cmsDeleteTransform(plates->transform);
    g_bytes_unref(plates->own_profile);
    g_free(plates);
}

int gp_plates_components(const gp_plates *plates)
{
    return plates->transform ? PROCESS_INKS : 1;
}

const char *gp_plates_space(const gp_plates *plates)
{
    return plates->transform ? "/DeviceCMYK" : "/DeviceGray";
}

GBytes *gp_plates_profile(const gp_plates *plates, const char **description)
{
    *description = plates->description;
    return plates->own_profile;
}

/* By the weights that the PDF standard gives. */
static uint8_t grey_of(const uint8_t *pixel, int components)
{
    if (components == 1)
        return pixel[0];
    int mixed = (30 * pixel[0] + 59 * pixel[1] + 11 * pixel[2] + 50) / 100;
    return components == 3 ? mixed : SOLID - MIN(SOLID, mixed + pixel[BLACK]);
}

/* Trades equal parts of cyan, magenta and yellow for black, which keeps the colour's depth, and
 * thins the three if that is not enough. */
static void hold_limit(uint8_t *pixel, int limit)
{
    int excess = pixel[0] + pixel[1] + pixel[2] + pixel[BLACK] - limit;
    if (excess <= 0)
        return;
    int grey = MIN(MIN(pixel[0], pixel[1]), pixel[2]);
    int traded = MIN(grey, (excess + 1) / 2);
    pixel[BLACK] = MIN(SOLID, pixel[BLACK] + traded);
    int coloured = pixel[0] + pixel[1] + pixel[2] - 3 * traded;
    int room = MIN(coloured, limit - pixel[BLACK]);
    for (int ink = 0; ink < BLACK; ink++)
        pixel[ink] = (pixel[ink] - traded) * room / MAX(coloured, 1);
}

void gp_plates_convert(const gp_plates *plates, const uint8_t *from, int components, uint8_t *to,
                       size_t count)
{
    if (!plates->transform) {
        for (size_t i = 0; i < count; i++)
            to[i] = grey_of(from + i * components, components);
        return;
    }
    if (components == 3)
        cmsDoTransform(plates->transform, from, to, (cmsUInt32Number)count);
    else if (components == PROCESS_INKS)
        memcpy(to, from, count * PROCESS_INKS);
    for (size_t i = 0; i < count; i++, to += PROCESS_INKS) {
        if (components == 1)
            memcpy(to, (uint8_t[]){0, 0, 0, SOLID - from[i]}, PROCESS_INKS);
        hold_limit(to, plates->limit);
    }
}

void gp_plates_convert_flat(const gp_plates *plates, const double *from, int components, double *to)
{
    uint8_t source[PROCESS_INKS] = {0};
    uint8_t converted[PROCESS_INKS] = {0};
    for (int i = 0; i < components; i++)
        source[i] = (uint8_t)lround(CLAMP(from[i], 0, 1) * SOLID);
    bool neutral = components == 3 && source[0] == source[1] && source[1] == source[2];
    gp_plates_convert(plates, source, neutral ? 1 : components, converted, 1);
    for (int i = 0; i < gp_plates_components(plates); i++)
        to[i] = (double)converted[i] / SOLID;
}
