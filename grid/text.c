#include "grid/text.h"

#include "grid/mark_check.h"
#include "grid/mark_text.h"
#include "grid/rules.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_FIELDS = 2 + 2 * GP_MAX_KINDS,
    /* Leaves room for every sum to gain a figure when the digits are reversed. */
    LONGEST_WORD_WITH_MARKS = GP_TEXT_SIZE - 1 - GP_CLASSIC_CELLS / 2,
};

/* Sixteen cells at once. A branch for each would mispredict on every other cell, and cost more than
 * solving the puzzle does. In a comparison of blocks, true is 255. */
typedef uint8_t block __attribute__((vector_size(16)));

static block digits_to_symbols(block digits)
{
    block is_empty = (block)(digits == 0), is_letter = (block)(digits > 9);
    return digits + '0' - (is_empty & ('0' - '.')) + (is_letter & ('A' - '9' - 1));
}

/* 255 for what is no symbol. */
static block symbols_to_digits(block symbols)
{
    block number = symbols - '0', letter = (symbols | 0x20) - 'a';
    block is_number = (block)(number < 10), is_letter = (block)(letter < 26);
    block is_symbol = is_number | is_letter | (block)(symbols == '.');
    return (number & is_number) | ((letter + 10) & is_letter) | ~is_symbol;
}

/* Converts a block's worth of cells or more, and returns whether every result is at most `most`. */
static inline bool convert(block (*rule)(block), const void *from, void *to, size_t count,
                           uint8_t most)
{
    assert(count >= sizeof(block));
    block excess = {0};
    for (size_t done = 0; done < count; done += sizeof(block)) {
        /* The last block overlaps the one before. */
        size_t start = done + sizeof(block) <= count ? done : count - sizeof(block);
        block cells;
        memcpy(&cells, (const char *)from + start, sizeof cells);
        cells = rule(cells);
        memcpy((char *)to + start, &cells, sizeof cells);
        excess |= (block)(cells > most);
    }
    uint64_t halves[2];
    memcpy(halves, &excess, sizeof halves);
    return !(halves[0] | halves[1]);
}

size_t gp_puzzle_write(const gp_puzzle *puzzle, char text[GP_TEXT_SIZE])
{
    const gp_shape *shape = puzzle->shape;
    size_t length = shape == GP_CLASSIC ? 0 : snprintf(text, GP_TEXT_SIZE, "%s:", shape->name);
    convert(digits_to_symbols, puzzle->digits, text + length, shape->cells, UINT8_MAX);
    length += shape->cells;
    GP_FOR_KINDS (kind, shape)
        length += gp_mark_text_write(puzzle, kind, text + length);
    assert(length < GP_TEXT_SIZE);
    text[length] = '\0';
    return length;
}

static bool read_cells(gp_puzzle *puzzle, gp_text_field cells, gp_error *error)
{
    const gp_shape *shape = puzzle->shape;
    if (cells.length != (size_t)shape->cells)
        return gp_fail(error, "%zu cells, but a %s puzzle has %d", cells.length, shape->name,
                       shape->cells);
    if (convert(symbols_to_digits, cells.text, puzzle->digits, cells.length, shape->digits))
        return true;
    int cell = 0;
    while (puzzle->digits[cell] <= shape->digits)
        cell++;
    char symbol = cells.text[cell], name[GP_CELL_NAME_SIZE];
    return gp_fail(error, "stray character '%c' at %s: use 1 to %c, and . or 0 for empty",
                   isprint((unsigned char)symbol) ? symbol : '?', gp_cell_name(shape, cell, name),
                   gp_digit_symbol(shape->digits));
}

/* Returns one more than MOST_FIELDS if there are too many. */
static int split(const char *text, size_t length, gp_text_field fields[MOST_FIELDS])
{
    for (int count = 0; count < MOST_FIELDS; count++) {
        const char *colon = memchr(text, ':', length);
        fields[count] = (gp_text_field){text, colon ? (size_t)(colon - text) : length};
        if (!colon)
            return count + 1;
        text = colon + 1;
        length -= fields[count].length + 1;
    }
    return MOST_FIELDS + 1;
}

static const gp_shape *shape_of_length(size_t length, gp_error *error)
{
    for (int i = 0; i < gp_shape_count(); i++)
        if ((size_t)gp_shapes[i].cells == length)
            return &gp_shapes[i];
    gp_error_set(error, GP_ERROR_FAILED, "%zu cells, but a classic puzzle has %d", length,
                 GP_CLASSIC_CELLS);
    return NULL;
}

static const gp_shape *shape_of_name(gp_text_field name, gp_error *error)
{
    char typed[GP_SHAPE_NAME_SIZE];
    snprintf(typed, sizeof typed, "%.*s",
             (int)(name.length < sizeof typed ? name.length : sizeof typed), name.text);
    const gp_shape *shape = gp_shape_find(typed, error);
    if (!shape)
        error->kind = GP_ERROR_FAILED; /* bad input, not a bad option */
    return shape;
}

bool gp_marks_settle(gp_puzzle *puzzle, gp_error *error)
{
    if (!gp_marks_check(puzzle, error))
        return false;
    gp_marks_sort(puzzle);
    char fields[GP_MARK_TEXT_SIZE];
    size_t length = strlen(puzzle->shape->name) + 1 + puzzle->shape->cells;
    GP_FOR_KINDS (kind, puzzle->shape)
        length += gp_mark_text_write(puzzle, kind, fields);
    return length <= LONGEST_WORD_WITH_MARKS || !puzzle->marks_size ||
           gp_fail(error,
                   "there are too many marks: the puzzle's word would have %zu characters, and the "
                   "limit is %d",
                   length, LONGEST_WORD_WITH_MARKS);
}

static int count_fields(const gp_kind *kind)
{
    int count = 0;
    for (const char *form = gp_mark_text_form(kind); *form; form++)
        count += *form == ':';
    return count;
}

static bool fail_with_form(const gp_shape *shape, gp_error *error)
{
    char form[GP_TEXT_SIZE] = "";
    int length = 0;
    GP_FOR_KINDS (kind, shape)
        length += snprintf(form + length, sizeof form - length, "%s", gp_mark_text_form(kind));
    return gp_fail(error, "a %s puzzle is written %s:CELLS%s", shape->name, shape->name, form);
}

bool gp_puzzle_read(gp_puzzle *puzzle, const char *text, size_t length, const gp_shape *assumed,
                    gp_error *error)
{
    gp_text_field fields[MOST_FIELDS] = {{0}};
    int count = split(text, length, fields);
    const gp_shape *shape = count > 1 ? shape_of_name(fields[0], error)
                            : assumed ? assumed
                                      : shape_of_length(length, error);
    if (!shape)
        return false;
    int mark_fields = 0;
    GP_FOR_KINDS (kind, shape)
        mark_fields += count_fields(kind);
    if (count != 2 + mark_fields && (count > 1 || mark_fields))
        return fail_with_form(shape, error);
    gp_puzzle_init(puzzle, shape);
    if (!read_cells(puzzle, fields[count > 1], error))
        return false;
    const gp_text_field *next = &fields[2];
    GP_FOR_KINDS (kind, shape) {
        if (!gp_mark_text_read(puzzle, kind, next, error))
            return false;
        next += count_fields(kind);
    }
    return !mark_fields || gp_marks_settle(puzzle, error);
}
