#include "words/levels.h"

#include "config/ini.h"

#include <string.h>

enum { MOST_MARKS = 10 };

typedef struct level_settings {
    const char *name, *title;
    int marks;
    const char *ranges[GP_MEASURE_COUNT];
} level_settings;

bool gp_level_check_name(const char *name, gp_error *error)
{
    if (strlen(name) >= GP_LEVEL_NAME_SIZE)
        return gp_fail(error, "a level is called by %d bytes at most", GP_LEVEL_NAME_SIZE - 1);
    return !strpbrk(name, "\r\n") || gp_fail(error, "a level is called by one line");
}

#define INTO(member) GP_INTO(level_settings, member)

const gp_key gp_level_keys[] = {
    {"level *.marks", GP_KEY_INTEGER, NULL,
     "The stars or other marks of this level of your own scale; otherwise its place in the order",
     1, MOST_MARKS, INTO(marks)},
    {"level *.title", GP_KEY_TEXT, NULL, "To print in place of its name",
     .check = gp_level_check_name, INTO(title)},
    {"level *.minutes", GP_KEY_TEXT, NULL,
     "Such as -5, 5-12 or 12-. A puzzle has the first level whose ranges hold it, or else the last",
     INTO(ranges[GP_BY_MINUTES])},
    {"level *.rating", GP_KEY_TEXT, NULL, "Such as -2.6", INTO(ranges[GP_BY_RATING])},
    {"level *.clues", GP_KEY_TEXT, NULL, "Such as 36-", INTO(ranges[GP_BY_CLUES])},
    {0},
};

static const gp_template_kind scale_file = {"scale", {gp_level_keys}};

/* Cites a line of the section if it has any. */
static bool blame_level(const gp_template *template, const level_settings *own, gp_error *error)
{
    const void *fields[] = {&own->marks, &own->title, &own->ranges[0], &own->ranges[1],
                            &own->ranges[2]};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        if (gp_setting_of(template, fields[i])->origin)
            return gp_fail_within(error, "%s: [level %s]",
                                  gp_setting_of(template, fields[i])->origin, own->name);
    return gp_fail_within(error, "[level %s]", own->name);
}

static bool check_place(const gp_scale *scale, const level_settings *own, bool is_last,
                        gp_error *error)
{
    if (scale->count == GP_MOST_LEVELS)
        return gp_fail(error, "a scale has %d levels at most", GP_MOST_LEVELS);
    if (gp_scale_find(scale, own->name, error))
        return gp_fail(error, "an earlier level has the same name");
    if (!is_last && !*own->ranges[0] && !*own->ranges[1] && !*own->ranges[2])
        return gp_fail(error, "it would take every puzzle from the levels after it: give it "
                              "minutes, a rating or clues, or put it last");
    return gp_level_check_name(own->name, error);
}

bool gp_scale_read(gp_scale *scale, const gp_template *template, gp_error *error)
{
    *scale = (gp_scale){0};
    const level_settings *own;
    while ((own = GP_SECTION(template, level_settings, scale->count))) {
        if (!check_place(scale, own, !GP_SECTION(template, level_settings, scale->count + 1),
                         error))
            return blame_level(template, own, error);
        gp_scale_level *level = &scale->levels[scale->count++];
        g_strlcpy(level->name, own->name, sizeof level->name);
        g_strlcpy(level->title, own->title, sizeof level->title);
        level->marks = own->marks ? own->marks : scale->count;
        for (int measure = 0; measure < GP_MEASURE_COUNT; measure++) {
            const char *text = *own->ranges[measure] ? own->ranges[measure] : "0-";
            if (!gp_range_read(&level->ranges[measure], text, gp_measure_decimals(measure), error))
                return gp_blame(template, &own->ranges[measure], error);
        }
    }
    return true;
}

bool gp_scale_carry(gp_template *template, const gp_template *from, gp_error *error)
{
    const GPtrArray *settings = gp_template_settings(from);
    bool has_own = GP_SECTION(template, level_settings, 0);
    for (unsigned i = 0; !has_own && i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        if (g_str_has_prefix(setting->name, "level ") &&
            !gp_template_adopt(template, setting->name, setting, error))
            return false;
    }
    return true;
}

static gp_template *load(gp_scale *scale, const char *path, gp_error *error)
{
    g_autoptr(gp_template) template = gp_template_load(&scale_file, path, NULL, error);
    if (!template || !gp_scale_read(scale, template, error))
        return NULL;
    if (scale->count > 0)
        return g_steal_pointer(&template);
    gp_error_set(error, GP_ERROR_FAILED,
                 "%s has no level: start each with a line such as [level easy]", path);
    return NULL;
}

bool gp_scale_load(gp_scale *scale, const char *path, gp_error *error)
{
    g_autoptr(gp_template) template = load(scale, path, error);
    return template;
}

bool gp_scale_add(gp_template *template, const char *path, gp_error *error)
{
    if (GP_SECTION(template, level_settings, 0))
        return gp_fail_usage(
            error, "%s cannot be the scale, since the template has levels of its own", path);
    gp_scale scale;
    g_autoptr(gp_template) levels = load(&scale, path, error);
    return levels && gp_scale_carry(template, levels, error);
}

void gp_scale_write(GString *text, const gp_scale *scale, char *const *remarks)
{
    for (int i = 0; i < scale->count; i++) {
        const gp_scale_level *level = &scale->levels[i];
        g_string_append_printf(text, "\n[level %s]\n# %s\n", level->name, remarks[i]);
        gp_ini_write(text, "marks", gp_number_text(level->marks, 0).text);
        for (int measure = 0; measure < GP_MEASURE_COUNT; measure++) {
            char range[GP_RANGE_TEXT_SIZE];
            if (!gp_range_is_open(level->ranges[measure]))
                gp_ini_write(
                    text, gp_measure_name(measure),
                    gp_range_write(level->ranges[measure], gp_measure_decimals(measure), range));
        }
    }
}

const char *gp_wording_level(const gp_wording *wording, const gp_scale_level *level)
{
    if (*level->title)
        return level->title;
    int grade = gp_name_find(gp_grade_name, "grade", level->name, &(gp_error){0});
    return grade >= 0 ? gp_wording_grade(wording, grade) : level->name;
}

const char *gp_wording_difficulty(const gp_wording *wording, const gp_scale *scale,
                                  const gp_record *record)
{
    const gp_scale_level *level = gp_scale_level_of(scale, record);
    return level ? gp_wording_level(wording, level)
                 : gp_wording_grade(wording, record->difficulty.grade);
}
