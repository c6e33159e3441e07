/* Names, dates, lists and numbers in the wording's language, without the system's locales. */
#include "words/wording.h"

#include <string.h>

/* A new shape or technique can be printed before anyone has written its phrase. */
static const char *term(const gp_wording *wording, const char *prefix, const char *name)
{
    g_autofree char *phrase = g_strconcat(prefix, name, NULL);
    return gp_wording_has(wording, phrase) ? gp_wording_text(wording, phrase) : name;
}

const char *gp_wording_grade(const gp_wording *wording, gp_grade grade)
{
    return term(wording, "common.grade.", gp_grade_name(grade));
}

/* The name of a shape that has none of its own in common.ini. */
static char *compose_name(const gp_wording *wording, const gp_shape *shape)
{
    g_autofree char *size = g_strdup_printf("%d×%d", shape->digits, shape->digits);
    if (!shape->kinds[0] && gp_shape_is_latin(shape))
        return gp_wording_fill(wording, "kinds.name.latin", "size", size, NULL);
    if (!shape->kinds[0])
        return g_strdup(term(wording, "kinds.name.", shape->name));
    g_autoptr(GString) labels = g_string_new(NULL);
    bool names_its_grid = false;
    GP_FOR_KINDS (kind, shape) {
        g_string_append(labels,
                        labels->len ? gp_wording_text(wording, "kinds.between_labels") : "");
        g_string_append(labels, term(wording, "kinds.label.", kind->name));
        names_its_grid |= kind->boxes == GP_BOXES_REFUSED;
    }
    return gp_wording_fill(wording, names_its_grid ? "kinds.name.sized" : "kinds.name.combined",
                           "kinds", labels->str, "size", size, "shape",
                           gp_wording_shape(wording, gp_shape_geometry(shape)), NULL);
}

const char *gp_wording_shape(const gp_wording *wording, const gp_shape *shape)
{
    g_autofree char *own = g_strconcat("common.shape.", shape->name, NULL);
    if (gp_wording_has(wording, own))
        return gp_wording_text(wording, own);
    g_autofree char *composed = compose_name(wording, shape);
    return g_intern_string(composed);
}

const char *gp_wording_technique(const gp_wording *wording, gp_technique technique)
{
    return term(wording, "techniques.name.", gp_technique_name(technique));
}

static const char *numbered(const gp_wording *wording, const char *series, int number)
{
    g_autofree char *phrase = g_strdup_printf("common.%s.%d", series, number);
    return gp_wording_text(wording, phrase);
}

char *gp_wording_date(const gp_wording *wording, const GDate *date, gp_date_form form)
{
    static const char *const forms[] = {
        [GP_DATE_FULL] = "common.date.full",
        [GP_DATE_LONG] = "common.date.long",
        [GP_DATE_SHORT] = "common.date.short",
    };
    int day = g_date_get_day(date), month = g_date_get_month(date);
    int weekday = g_date_get_weekday(date);
    g_autofree char *dd = g_strdup_printf("%02d", day);
    g_autofree char *mm = g_strdup_printf("%02d", month);
    gp_label plain_day = gp_number_text(day, 0);
    return gp_wording_fill(
        wording, forms[form], "day",
        day == 1 ? gp_wording_text(wording, "common.date.first_day") : plain_day.text, "weekday",
        numbered(wording, "weekday", weekday), "short_weekday",
        numbered(wording, "short_weekday", weekday), "month", numbered(wording, "month", month),
        "short_month", numbered(wording, "short_month", month), "year",
        gp_number_text(g_date_get_year(date), 0).text, "dd", dd, "mm", mm, NULL);
}

static char *join(const gp_wording *wording, const char *const *items, const char *last)
{
    GString *list = g_string_new(NULL);
    for (int i = 0; items[i]; i++) {
        if (i > 0)
            g_string_append(list,
                            gp_wording_text(wording, items[i + 1] ? "common.list.between" : last));
        g_string_append(list, items[i]);
    }
    return g_string_free(list, false);
}

char *gp_wording_list(const gp_wording *wording, const char *const *items)
{
    return join(wording, items, "common.list.last");
}

char *gp_wording_choices(const gp_wording *wording, const char *const *items)
{
    return join(wording, items, "common.list.last_choice");
}

char *gp_wording_number(const gp_wording *wording, double number, int decimals)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *format = g_strdup_printf("%%.%df", decimals);
    GString *text = g_string_new(g_ascii_formatd(digits, sizeof digits, format, number));
    g_string_replace(text, ".", gp_wording_text(wording, "common.decimal_mark"), 1);
    return g_string_free(text, false);
}
