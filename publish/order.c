#include "publish/order.h"

#include "files/encoding.h"
#include "formats/reader.h"

#include <string.h>

enum { MOST_PATTERN_BYTES = 1 << 16 };

static char *locate(const char *name, const char *folder)
{
    return folder && !g_path_is_absolute(name) ? g_build_filename(folder, name, NULL)
                                               : g_strdup(name);
}

static void add(gp_order *order, gp_record *record)
{
    gp_record_learn(record, GP_FACT_ALL);
    if (!order->given)
        order->given = g_array_new(FALSE, FALSE, sizeof *record);
    g_array_append_vals(order->given, record, 1);
    order->count = (int)order->given->len;
}

static bool give_file(gp_order *order, const char *path, gp_error *error)
{
    size_t count;
    gp_read_options options = {.shape = order->target.shape};
    g_autofree gp_entry *entries = gp_read_file(path, &options, &count, error);
    for (size_t i = 0; entries && i < count; i++)
        add(order, &entries[i].record);
    return entries != NULL;
}

static bool give_id(gp_order *order, gp_catalogue *catalogue, const char *typed, gp_error *error)
{
    char id[GP_ID_SIZE];
    gp_record record;
    if (!gp_id_read(typed, id, error) || !gp_catalogue_get(catalogue, id, &record, error))
        return false;
    add(order, &record);
    return true;
}

bool gp_order_give(gp_order *order, gp_catalogue *catalogue, const char *source, const char *folder,
                   gp_error *error)
{
    g_autofree char *path = locate(source, folder);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return give_file(order, path, error);
    if (gp_id_resembles(source))
        return give_id(order, catalogue, source, error);

    gp_puzzle puzzle;
    if (!gp_puzzle_read(&puzzle, source, strlen(source), order->target.shape, error))
        return gp_fail_within(error, "'%s' is not a file, a catalogue id or a puzzle", path);
    gp_entry entry;
    gp_entry_init(&entry, source, 0);
    gp_record_init(&entry.record, &puzzle);
    if (gp_entry_verify(&entry, error) != GP_FAULT_NONE)
        return false;
    add(order, &entry.record);
    return true;
}

bool gp_order_draw(gp_order *order, const char *pattern, const char *folder, gp_error *error)
{
    order->pattern_name = pattern;
    if (!strpbrk(pattern, "./"))
        return gp_pattern_find(&order->pattern, pattern, error);
    g_autofree char *path = locate(pattern, folder);
    g_autofree char *text = gp_text_load(path, MOST_PATTERN_BYTES, error);
    return text && gp_pattern_read(&order->pattern, path, text, error);
}

void gp_order_clear(gp_order *order)
{
    g_clear_pointer(&order->given, g_array_unref);
    g_clear_pointer(&order->first_dates, g_ptr_array_unref);
}

gp_range gp_order_minutes(const gp_target *target)
{
    if (target->grade == GP_ANY)
        return target->minutes;
    const gp_grade_row *grade = &gp_grades[target->grade];
    return (gp_range){MAX(target->minutes.least, grade->least_minutes),
                      MIN(target->minutes.most, grade->most_minutes)};
}
