/* The columns that a scale adds. */
#include "formats/columns.h"

static bool write_level(const gp_row *row, GString *text)
{
    const gp_scale_level *level = gp_scale_level_of(row->scale, row->record);
    return level && gp_value_text(text, level->name);
}

static bool write_marks(const gp_row *row, GString *text)
{
    const gp_scale_level *level = gp_scale_level_of(row->scale, row->record);
    return level && gp_value_integer(text, level->marks);
}

const gp_column gp_level_columns[] = {
    {"level", GP_VALUE_TEXT, GP_FACT_GRADE, write_level, "Its level on the scale",
     .needs_unique = true},
    {"level_marks", GP_VALUE_LITERAL, GP_FACT_GRADE, write_marks, "That level's marks",
     .needs_unique = true},
    {0},
};
