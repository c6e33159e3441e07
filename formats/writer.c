#include "formats/writer.h"

#include "base/memory.h"
#include "base/mention.h"
#include "base/names.h"
#include "formats/fpuzzles.h"
#include "formats/ipuz.h"
#include "formats/write/append.h"
#include "formats/write/table.h"

#include <errno.h>
#include <string.h>

typedef struct {
    const char *name;
    /* A format of columns has `write_fields`, but for the table, which keeps state. */
    void (*write_fields)(GString *out, const gp_field *fields, int count);
    bool has_header;
    void (*write_export)(GString *out, const gp_export *export);
    bool (*can_say)(const gp_shape *shape); /* NULL if it can say every shape's rules */
    bool holds_both;                        /* a puzzle together with its solution */
    const char *start, *end;
} format_row;

static bool is_classic(const gp_shape *shape)
{
    return shape == GP_CLASSIC;
}

/* Walls and sums are all that a grid in text can draw. */
static bool fits_text_grid(const gp_shape *shape)
{
    return !gp_shape_has_marks(shape) || strcmp(shape->name, "jigsaw") == 0 ||
           strcmp(shape->name, "killer") == 0;
}

static bool has_ipuz_kind(const gp_shape *shape)
{
    return gp_ipuz_kind_of(shape) != NULL;
}

static const format_row formats[GP_FORMAT_COUNT] = {
    {"line", .write_fields = gp_write_line},
    {"table", .has_header = true},
    {"csv", .write_fields = gp_write_csv, .has_header = true},
    {"jsonl", .write_fields = gp_write_jsonl},
    {"grid", .write_export = gp_write_grid, .can_say = fits_text_grid, .holds_both = true},
    {"sdm", .write_export = gp_write_sdm, .can_say = is_classic},
    {"sdk", .write_export = gp_write_sdk, .can_say = is_classic},
    {"ss", .write_export = gp_write_ss, .can_say = is_classic},
    {"ipuz", .write_export = gp_write_ipuz, .can_say = has_ipuz_kind, .holds_both = true},
    {"opensudoku", .write_export = gp_write_opensudoku, .can_say = is_classic,
     .start = gp_opensudoku_start, .end = gp_opensudoku_end},
    {"fpuzzles", .write_export = gp_write_fpuzzles, .can_say = gp_fpuzzles_can_say,
     .holds_both = true},
    {"sudokupad", .write_export = gp_write_sudokupad, .can_say = gp_fpuzzles_can_say,
     .holds_both = true},
};

enum { MOST_COLUMNS = 64, HELD_BYTES = 1 << 16 };

struct gp_writer {
    const format_row *format;
    FILE *stream;
    const char *name;
    const gp_scale *scale;
    int count;
    gp_field fields[MOST_COLUMNS];
    GString *values[MOST_COLUMNS];
    GString *out;
    gp_table *table; /* for that format only */
    bool holds_back, has_started, has_rows;
};

const char *gp_format_name(int format)
{
    return format < GP_FORMAT_COUNT ? formats[format].name : NULL;
}

static const gp_column *find_in(const gp_column *columns, const char *name)
{
    for (const gp_column *column = columns; column && column->name; column++)
        if (g_ascii_strcasecmp(column->name, name) == 0)
            return column;
    return NULL;
}

static bool fail_unknown(const gp_writer_plan *plan, const char *typed, gp_error *error)
{
    enum { NEAR = 2 };
    const gp_column *tables[] = {plan->own_columns, plan->no_puzzles ? NULL : gp_columns,
                                 plan->scale ? gp_level_columns : NULL};
    g_autoptr(GString) names = g_string_new(NULL);
    const char *nearest = NULL;
    int least = NEAR + 1;
    for (int i = 0; i < GP_LENGTH(tables); i++) {
        for (const gp_column *column = tables[i]; column && column->name; column++) {
            if (i > 0 && find_in(plan->own_columns, column->name))
                continue;
            g_string_append_printf(names, "%s%s", names->len ? ", " : "", column->name);
            int distance = gp_name_distance(typed, column->name);
            if (distance < least) {
                least = distance;
                nearest = column->name;
            }
        }
    }
    if (nearest && *typed)
        return gp_fail_usage(error, "unknown column '%s': did you mean '%s'?", typed, nearest);
    return gp_fail_usage(error, "unknown column '%s': choose from %s", typed, names->str);
}

static bool choose_columns(gp_writer *writer, const gp_writer_plan *plan, gp_error *error)
{
    g_auto(GStrv) names = g_strsplit(plan->columns, ",", -1);
    if (!names[0])
        return fail_unknown(plan, "", error);
    for (char **name = names; *name; name++) {
        const gp_column *column = find_in(plan->own_columns, g_strstrip(*name));
        if (!column && !plan->no_puzzles)
            column = find_in(gp_columns, *name);
        if (!column && plan->scale && (column = find_in(gp_level_columns, *name)) &&
            plan->scale->count == 0)
            return gp_fail_usage(error,
                                 "the column '%s' needs a scale: name one with " GP_OPTION("scale"),
                                 column->name);
        if (!column)
            return fail_unknown(plan, *name, error);
        if (gp_writer_has_column(writer, column->name))
            return gp_fail_usage(error, "the column '%s' is named twice", column->name);
        if (writer->count == MOST_COLUMNS)
            return gp_fail_usage(error, "there is a limit of %d columns", MOST_COLUMNS);
        writer->values[writer->count] = g_string_new(NULL);
        writer->fields[writer->count++].column = column;
    }
    return true;
}

static bool check_export_columns(const gp_writer *writer, gp_error *error)
{
    const format_row *format = writer->format;
    int grids = gp_writer_has_column(writer, "puzzle") + gp_writer_has_column(writer, "solution");
    if (grids == writer->count && (grids == 1 || format->holds_both))
        return true;
    return gp_fail_usage(error,
                         "the format %s holds only the column 'puzzle' %s 'solution': "
                         "for more, use line, table, csv or jsonl",
                         format->name, format->holds_both ? "and" : "or");
}

gp_writer *gp_writer_new(const gp_writer_plan *plan, FILE *stream, const char *name,
                         gp_error *error)
{
    const format_row *format = &formats[plan->format];
    if (format->write_export && plan->no_puzzles) {
        gp_error_set(error, GP_ERROR_USAGE,
                     "the format %s holds puzzles, and there are none here: "
                     "use line, table, csv or jsonl",
                     format->name);
        return NULL;
    }
    g_autoptr(gp_writer) writer = g_new(gp_writer, 1);
    *writer = (gp_writer){.format = format,
                          .stream = stream,
                          .name = name,
                          .scale = plan->scale,
                          .out = g_string_new(NULL)};
    if (!choose_columns(writer, plan, error) ||
        (format->write_export && !check_export_columns(writer, error)))
        return NULL;
    writer->holds_back = plan->is_bulk && !format->write_export;
    if (plan->format == GP_FORMAT_TABLE)
        writer->table = gp_table_new(writer->count);
    return g_steal_pointer(&writer);
}

void gp_writer_free(gp_writer *writer)
{
    if (!writer)
        return;
    for (int i = 0; i < writer->count; i++)
        g_string_free(writer->values[i], true);
    g_string_free(writer->out, true);
    gp_table_free(writer->table);
    g_free(writer);
}

unsigned gp_writer_facts(const gp_writer *writer)
{
    unsigned facts = 0;
    for (int i = 0; i < writer->count; i++)
        facts |= writer->fields[i].column->facts;
    return facts;
}

bool gp_writer_needs_ledger(const gp_writer *writer)
{
    for (int i = 0; i < writer->count; i++)
        if (writer->fields[i].column->needs_ledger)
            return true;
    return writer->format == &formats[GP_FORMAT_IPUZ]; /* which has a date */
}

bool gp_writer_has_column(const gp_writer *writer, const char *name)
{
    for (int i = 0; i < writer->count; i++)
        if (strcmp(writer->fields[i].column->name, name) == 0)
            return true;
    return false;
}

static bool fail_to_write(const gp_writer *writer, gp_error *error)
{
    return gp_fail(error, "cannot write %s: %s", writer->name, g_strerror(errno));
}

static bool drain(gp_writer *writer, gp_error *error)
{
    size_t size = writer->out->len;
    bool written = fwrite_unlocked(writer->out->str, 1, size, writer->stream) == size;
    gp_append_restart(writer->out);
    return written || fail_to_write(writer, error);
}

static void emit_fields(gp_writer *writer)
{
    if (writer->table)
        gp_table_add(writer->table, writer->out, writer->fields);
    else
        writer->format->write_fields(writer->out, writer->fields, writer->count);
}

static void start(gp_writer *writer)
{
    if (writer->has_started)
        return;
    writer->has_started = true;
    gp_value_text(writer->out, writer->format->start);
    if (!writer->format->has_header)
        return;
    for (gp_field *field = writer->fields; field < writer->fields + writer->count; field++) {
        field->text = field->column->name;
        field->length = strlen(field->text);
    }
    emit_fields(writer);
}

static bool is_unique(const gp_record *record)
{
    return record && (record->known & GP_FACT_COUNT) && record->count.status == GP_STATUS_UNIQUE;
}

static void put_fields(gp_writer *writer, const gp_row *row)
{
    for (int i = 0; i < writer->count; i++) {
        gp_field *field = &writer->fields[i];
        GString *value = gp_append_restart(writer->values[i]);
        const gp_column *column = field->column;
        bool has_value = (!column->needs_unique || is_unique(row->record)) &&
                         (column->write ? column->write(row, value)
                                        : column->write_named(row, column->name, value));
        field->text = has_value ? value->str : NULL;
        field->length = value->len;
    }
    emit_fields(writer);
}

static bool put_export(gp_writer *writer, const gp_row *row, gp_error *error)
{
    const gp_record *record = row->record;
    const format_row *format = writer->format;
    if (format->can_say && !format->can_say(record->puzzle.shape))
        return gp_fail(error,
                       "the format %s cannot say the rules of a %s puzzle: "
                       "use line, table, csv or jsonl",
                       format->name, record->puzzle.shape->name);
    bool shows_solution = gp_writer_has_column(writer, "solution") && is_unique(record);
    gp_export export = {
        .puzzle = &record->puzzle,
        .solution = shows_solution ? record->solution : NULL,
        .id = is_unique(record) && (record->known & GP_FACT_KEYS) ? record->keys.id : NULL,
        .date = row->date && strlen(row->date) == GP_ENTRY_DATE_SIZE - 1 ? row->date : NULL,
        .is_first = !writer->has_rows,
    };
    gp_puzzle solved;
    if (!gp_writer_has_column(writer, "puzzle")) {
        if (!shows_solution)
            return true;
        solved = gp_puzzle_with_digits(&record->puzzle, record->solution);
        export = (gp_export){.puzzle = &solved, .is_first = export.is_first};
    }
    format->write_export(writer->out, &export);
    writer->has_rows = true;
    return true;
}

bool gp_writer_put(gp_writer *writer, const gp_row *row, gp_error *error)
{
    start(writer);
    gp_row scaled = *row;
    scaled.scale = writer->scale;
    if (!writer->format->write_export)
        put_fields(writer, &scaled);
    else if (!put_export(writer, row, error))
        return false;
    return (writer->holds_back && writer->out->len < HELD_BYTES) || drain(writer, error);
}

bool gp_writer_finish(gp_writer *writer, gp_error *error)
{
    start(writer);
    if (writer->table)
        gp_table_release(writer->table, writer->out);
    gp_value_text(writer->out, writer->format->end);
    return drain(writer, error) && (fflush(writer->stream) == 0 || fail_to_write(writer, error));
}
