/* Any bytes as a template. One that is accepted must store as text that reads back the same, and
 * give its wording, style and symbols or an error. */
#include "draw/grid.h"
#include "render/week/keys.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void check_round_trip(const gp_template *template)
{
    gp_error error;
    g_autofree char *stored = gp_template_store(template);
    g_autoptr(gp_template) again = gp_template_restore(&gp_week_template, stored, "stored", &error);
    if (!again)
        g_error("%s\n%s", error.message, stored);
    g_autofree char *stored_again = gp_template_store(again);
    if (strcmp(stored, stored_again) != 0)
        g_error("this does not read back:\n%s", stored);
}

static void use(const gp_template *template)
{
    gp_error error;
    gp_symbols symbols;
    gp_grid_style style = gp_grid_style_read(template);
    if (!(gp_grid_least_side(&style, GP_CLASSIC, GP_GRID_PENCIL_MARKS) > 0))
        g_error("a style gives no size");
    g_autoptr(gp_wording) wording = gp_wording_load(template, &error);
    const char *text = GP_SETTINGS(template, gp_grid_settings)->symbols;
    gp_symbols_check_word(text, GP_CLASSIC, &error);
    if (wording && gp_symbols_read(&symbols, text, GP_CLASSIC, &error))
        g_free(gp_rules_line(wording, &(gp_puzzle){.shape = GP_CLASSIC}, &symbols));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    gp_error error;
    g_autofree char *text = g_utf8_make_valid((const char *)bytes, size);
    /* A fuzzer's paths stay inside the folder that it runs in. */
    if (strchr(text, '/') || strstr(text, ".."))
        return 0;
    g_autoptr(gp_template) template = gp_template_new(&gp_week_template);
    if (gp_template_read_text(template, text, "fuzz", &error)) {
        check_round_trip(template);
        use(template);
    }
    return 0;
}
