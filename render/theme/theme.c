#include "render/theme/theme.h"

#include "draw/grid.h"
#include "render/layout/figures.h"

/* What stands in a place that a look needs and the theme leaves empty. */
static const char *stand_in(const gp_theme_settings *settings, gp_art place)
{
    bool needs_wreath =
        settings->title_page == GP_TITLE_WREATH || settings->opener == GP_OPENER_WREATH;
    if (place == GP_ART_WREATH && needs_wreath)
        return "wreath";
    return place == GP_ART_MARK ? "square" : NULL;
}

static bool load_place(gp_theme *theme, const gp_setting *setting, gp_art place, gp_error *error)
{
    g_auto(GStrv) given = gp_art_names(setting);
    const char *const usual[] = {*setting->value ? NULL : stand_in(theme->settings, place), NULL};
    if (g_strv_length(given) > GP_MOST_PICTURES)
        return gp_fail_usage(error, "a list holds %d pictures at most", GP_MOST_PICTURES);
    for (const char *const *name = *given ? (const char *const *)given : usual; *name; name++) {
        gp_picture *picture = gp_art_load(*name, error);
        if (!picture)
            return false;
        g_ptr_array_add(theme->art[place], picture);
    }
    return true;
}

bool gp_theme_read(gp_theme *theme, const gp_template *template, bool in_colour, double tint_share,
                   gp_error *error)
{
    *theme = (gp_theme){.settings = GP_SETTINGS(template, gp_theme_settings),
                        .in_colour = in_colour,
                        .tint_share = tint_share,
                        .least_line = MAX(0.5, gp_grid_style_read(template).least_line)};
    gp_theme_take_colour(theme, 0);
    for (gp_art place = 0; place < GP_ART_COUNT; place++) {
        const gp_setting *setting = gp_setting_of(template, &theme->settings->art[place]);
        theme->art[place] = g_ptr_array_new_with_free_func((GDestroyNotify)gp_picture_free);
        if (!load_place(theme, setting, place, error))
            return gp_setting_blame(template, setting, error);
    }
    return true;
}

void gp_theme_clear(gp_theme *theme)
{
    for (gp_art place = 0; place < GP_ART_COUNT; place++)
        g_clear_pointer(&theme->art[place], g_ptr_array_unref);
}

double gp_theme_share(const gp_theme *theme, double grey)
{
    gp_colour accent = theme->accent;
    double depth = 1 - MIN(accent.red, MIN(accent.green, accent.blue));
    bool is_black = accent.red + accent.green + accent.blue == 0;
    /* The profile turns a pale colour into less ink than its share, which a press may refuse. */
    double least = 1.35 * MIN(grey, 0.12) / MAX(depth, 0.1);
    return is_black ? grey : CLAMP(least, grey, 1);
}

void gp_theme_take_colour(gp_theme *theme, int turn)
{
    const gp_theme_colours *colours = &theme->settings->colours;
    gp_colour accent =
        theme->in_colour && colours->count > 0 ? colours->items[turn % colours->count] : GP_BLACK;
    bool is_light = 0.3 * accent.red + 0.59 * accent.green + 0.11 * accent.blue > 0.66;
    theme->accent = accent;
    theme->on_accent = is_light ? GP_BLACK : GP_WHITE;
    theme->tint = gp_colour_tint(accent, gp_theme_share(theme, theme->tint_share));
    theme->pale = gp_colour_tint(accent, gp_theme_share(theme, MAX(0.22, theme->tint_share)));
}

static gp_text_style in_case(gp_text_style style, gp_case letters)
{
    style.capitals = letters == GP_CASE_CAPITALS;
    style.small_caps = letters == GP_CASE_SMALL_CAPS;
    style.italic = letters == GP_CASE_ITALIC;
    return style;
}

gp_text_style gp_theme_heading(const gp_theme *theme, double size)
{
    const gp_theme_settings *settings = theme->settings;
    gp_text_style style = {
        .size = size * (settings->heading_scale > 0 ? settings->heading_scale : 1),
        .weight = settings->heading_weight > 0 ? settings->heading_weight : 800,
        .face = GP_FACE_HEADING,
        .align = settings->centred ? GP_ALIGN_CENTRE : GP_ALIGN_LEFT,
        .leading = 1.12,
        .tracking = settings->heading_tracking,
        .colour = theme->accent,
    };
    return in_case(style, settings->heading_case);
}

gp_text_style gp_theme_label(const gp_theme *theme, double size)
{
    gp_case letters = theme->settings->label_case;
    bool is_spaced = letters == GP_CASE_CAPITALS || letters == GP_CASE_SMALL_CAPS;
    bool is_light = letters == GP_CASE_SMALL_CAPS || letters == GP_CASE_ITALIC;
    gp_text_style style = {.size = size,
                           .weight = is_light ? GP_WEIGHT_REGULAR : GP_WEIGHT_SEMIBOLD,
                           .leading = 1.36,
                           .tracking = is_spaced ? 0.05 : 0};
    return in_case(style, letters);
}

gp_shown_art gp_theme_art(const gp_theme *theme, gp_art place, int turn)
{
    const GPtrArray *pictures = theme->art[place];
    return (gp_shown_art){.picture = pictures->len ? pictures->pdata[turn % pictures->len] : NULL,
                          .is_inked = place >= GP_ART_MARK,
                          .ink = theme->accent};
}

gp_item *gp_add_level(gp_item *parent, const gp_theme *theme, double size, gp_level level)
{
    double height = 0.8 * size;
    gp_item *row = gp_add_row(parent, .gap = 0.22 * height, .down = 1, .hugs = true);
    gp_shown_art mark = gp_theme_art(theme, GP_ART_MARK, 0);
    mark.fit = GP_FIT_STRETCH;
    for (int i = 0; mark.picture && i < level.total; i++) {
        double share = theme->settings->mark_rises ? 0.3 + 0.7 * (i + 1) / level.total : 1;
        mark.ink = i < level.reached ? theme->accent : theme->pale;
        gp_add_art(row, mark, .width = height * MIN(gp_picture_aspect(mark.picture), 1.5),
                   .height = share * height, .down = 1);
    }
    return row;
}

static void paint_dots(gp_canvas *canvas, gp_box box, const void *colour)
{
    double side = box.height;
    int gaps = MAX(1, (int)((box.width - side) / (2.4 * side)));
    for (int i = 0; i <= gaps; i++)
        gp_draw_fill(canvas, (gp_box){box.x + (box.width - side) * i / gaps, box.y, side, side},
                     side, *(const gp_colour *)colour);
}

gp_item *gp_add_theme_rule(gp_item *column, const gp_theme *theme)
{
    gp_item *rule = gp_add_overlay(column, .height = GP_THEME_RULE_HEIGHT);
    gp_pen fine = {.width = theme->least_line, .colour = theme->accent};
    gp_figure dots = {paint_dots, &theme->accent, .subject_size = sizeof theme->accent};
    switch (theme->settings->rule) {
    case GP_RULE_DOUBLE:
        gp_add_rule(rule, &fine, .down = 0.08);
        gp_add_rule(rule, &fine, .down = 0.92);
        break;
    case GP_RULE_FINE:
        gp_add_rule(rule, &fine, .down = 0.15);
        break;
    case GP_RULE_DOTTED:
        gp_add_figure(rule, &dots, 0);
        break;
    case GP_RULE_SOFT:
        gp_add_bar(rule, GP_THEME_RULE_HEIGHT, theme->pale)->options.radius = GP_THEME_RULE_HEIGHT;
        break;
    default:
        gp_add_bar(rule, GP_THEME_RULE_HEIGHT, theme->accent);
    }
    return rule;
}

gp_item *gp_add_badge(gp_item *parent, const gp_theme *theme, const gp_text_style *style,
                      const char *text, double side, double least_size)
{
    gp_item *badge =
        gp_add_overlay(parent, .width = side, .height = side, .radius = side,
                       .fill = gp_theme_has(theme, GP_ART_BADGE) ? NULL : &theme->accent);
    gp_add_art(badge, gp_theme_art(theme, GP_ART_BADGE, 0), .across = 0.5, .down = 0.5);
    gp_text_style on_badge = *style;
    on_badge.colour = theme->on_accent;
    on_badge.align = GP_ALIGN_CENTRE;
    gp_add_text(badge, &on_badge, text, .width = 0.76 * side, .across = 0.5, .down = 0.5,
                .least_size = least_size, .one_line = true, .trimmed = true);
    return badge;
}
