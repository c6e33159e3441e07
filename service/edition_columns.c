#include "service/editions.h"

static bool text_or_null(GString *text, const char *value)
{
    return value && *value && gp_value_text(text, value);
}

GP_COLUMN_WRITER(name, gp_edition, text_or_null, it->name)
GP_COLUMN_WRITER(kind, gp_edition, text_or_null, gp_edition_kind_name(it->kind))
GP_COLUMN_WRITER(publication, gp_edition, text_or_null, it->publication)
GP_COLUMN_WRITER(first_date, gp_edition, text_or_null, it->first_date)
GP_COLUMN_WRITER(last_date, gp_edition, text_or_null, it->last_date)
GP_COLUMN_WRITER(puzzles, gp_edition, gp_value_integer, it->slot_count)
GP_COLUMN_WRITER(finished, gp_edition, gp_value_boolean, it->finished)
GP_COLUMN_WRITER(reprint_of, gp_edition, text_or_null, it->reprint_of)
GP_COLUMN_WRITER(created, gp_edition, text_or_null, it->created)
GP_COLUMN_WRITER(folder, gp_edition, text_or_null, it->folder)
GP_COLUMN_WRITER(target, gp_slot, text_or_null, it->target)
GP_COLUMN_WRITER(feature, gp_slot, text_or_null, it->feature)

static bool write_number(const gp_row *row, GString *text)
{
    const gp_slot *slot = row->extra;
    return slot->number && gp_value_integer(text, slot->number);
}

#define COLUMN(column, value_kind, sentence)                                     \
    {                                                                            \
        .name = #column, .kind = GP_VALUE_##value_kind, .write = write_##column, \
        .help = (sentence)                                                       \
    }

const gp_column gp_edition_columns[] = {
    COLUMN(name, TEXT, "The edition's name"),
    COLUMN(kind, TEXT, "week, book or history"),
    COLUMN(publication, TEXT, "Whose week it is"),
    COLUMN(first_date, TEXT, "Its first day"),
    COLUMN(last_date, TEXT, "Its last day"),
    COLUMN(puzzles, LITERAL, "How many puzzles it has"),
    COLUMN(finished, LITERAL, "Whether its files have been written"),
    COLUMN(reprint_of, TEXT, "The edition whose puzzles it prints again"),
    COLUMN(created, TEXT, "The day on which it was reserved"),
    COLUMN(folder, TEXT, "Where its own folder was last written"),
    {0},
};

const gp_column gp_slot_columns[] = {
    COLUMN(number, LITERAL, "The puzzle's number as printed"),
    COLUMN(target, TEXT, "What was asked for"),
    COLUMN(feature, TEXT, "The feature that it belongs to"),
    {0},
};
