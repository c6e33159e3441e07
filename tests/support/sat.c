#include "tests/support/sat.h"

#include "tests/support/sat_marks.h"
#include "tests/support/shell.h"

#include <glib.h>
#include <stdlib.h>

enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };

typedef struct formula {
    const json_t *givens;
    int digits, variables, clauses;
    GString *text;
} formula;

static int number_at(const json_t *array, size_t index)
{
    return (int)json_integer_value(json_array_get(array, index));
}

static int holds(const formula *self, int cell, int digit)
{
    return cell * self->digits + digit;
}

/* 0 ends the clause. */
static void add(formula *self, int literal)
{
    g_string_append_printf(self->text, "%d%c", literal, literal ? ' ' : '\n');
    self->clauses += !literal;
}

static void not_both(formula *self, int a, int b)
{
    g_string_append_printf(self->text, "-%d -%d 0\n", a, b);
    self->clauses++;
}

static void add_cell(formula *self, int cell)
{
    int given = number_at(self->givens, cell);
    for (int digit = 1; digit <= self->digits; digit++)
        if (!given || digit == given)
            add(self, holds(self, cell, digit));
    add(self, 0);
    for (int digit = 1; digit <= self->digits; digit++)
        for (int other = 1; other < digit; other++)
            if (!given || digit == given || other == given)
                not_both(self, holds(self, cell, digit), holds(self, cell, other));
}

static void add_all_different(formula *self, const json_t *cells)
{
    for (size_t i = 0; i < json_array_size(cells); i++) {
        for (size_t j = 0; j < i; j++) {
            int a = number_at(cells, i), b = number_at(cells, j);
            int given = MAX(number_at(self->givens, a), number_at(self->givens, b));
            for (int digit = 1; digit <= self->digits; digit++)
                if (!given || digit == given)
                    not_both(self, holds(self, a, digit), holds(self, b, digit));
        }
    }
}

static void add_somewhere(formula *self, const json_t *cells, int digit)
{
    for (size_t i = 0; i < json_array_size(cells); i++)
        add(self, holds(self, number_at(cells, i), digit));
    add(self, 0);
}

/* A variable for each state that the mark's machine can be in before each cell. */
static void add_mark(formula *self, const json_t *cells, const sat_mark *mark)
{
    g_autoptr(GHashTable) now = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(now, NULL, GINT_TO_POINTER(++self->variables));
    add(self, self->variables);
    add(self, 0);
    for (int place = 0; place < mark->size; place++) {
        g_autoptr(GHashTable) before = g_steal_pointer(&now);
        now = g_hash_table_new(NULL, NULL);
        GHashTableIter states;
        g_hash_table_iter_init(&states, before);
        for (void *state, *variable; g_hash_table_iter_next(&states, &state, &variable);) {
            for (int digit = 1; digit <= self->digits; digit++) {
                int next = sat_mark_step(mark, GPOINTER_TO_INT(state), place, digit);
                if (next >= 0 && !g_hash_table_contains(now, GINT_TO_POINTER(next)))
                    g_hash_table_insert(now, GINT_TO_POINTER(next),
                                        GINT_TO_POINTER(++self->variables));
                add(self, -GPOINTER_TO_INT(variable));
                add(self, -holds(self, number_at(cells, place), digit));
                if (next >= 0)
                    add(self, GPOINTER_TO_INT(g_hash_table_lookup(now, GINT_TO_POINTER(next))));
                add(self, 0);
            }
        }
    }
}

/* A variable for each set of digits that makes the sum. One is true, and its digits are all
 * there. */
static void add_sum(formula *self, const json_t *cells, int sum)
{
    int first = self->variables + 1;
    for (unsigned set = 0; set < 1U << self->digits; set++) {
        int total = 0;
        for (int digit = 1; digit <= self->digits; digit++)
            total += set >> (digit - 1) & 1 ? digit : 0;
        if (total != sum || __builtin_popcount(set) != (int)json_array_size(cells))
            continue;
        self->variables++;
        for (int digit = 1; digit <= self->digits; digit++) {
            if (set >> (digit - 1) & 1) {
                add(self, -self->variables);
                add_somewhere(self, cells, digit);
            }
        }
    }
    for (int variable = first; variable <= self->variables; variable++)
        add(self, variable);
    add(self, 0);
}

static void add_chess_rules(formula *self, const char *shape)
{
    for (int a = 0; a < self->digits * self->digits; a++) {
        for (int b = 0; b < a; b++) {
            int rows = a / self->digits - b / self->digits,
                columns = a % self->digits - b % self->digits;
            int square = rows * rows + columns * columns;
            bool differ = (square == 5 && strstr(shape, "anti-knight")) ||
                          (square == 2 && strstr(shape, "anti-king"));
            for (int digit = 1; digit <= self->digits && differ; digit++)
                not_both(self, holds(self, a, digit), holds(self, b, digit));
        }
    }
}

/* If there is a solution, rules it out for the next time. */
static bool solve(formula *self)
{
    g_autofree char *file =
        g_strdup_printf("p cnf %d %d\n%s", self->variables, self->clauses, self->text->str);
    assert_true(g_file_set_contents("puzzle.cnf", file, -1, NULL));
    shell_result result = shell_run("cadical -q puzzle.cnf");
    if (result.status == UNSATISFIABLE)
        return false;
    assert_that(result.status == SATISFIABLE, "cadical failed: %s", result.err);
    g_auto(GStrv) words = g_strsplit_set(result.out, " \n", 0);
    for (char **word = words; *word; word++) {
        long variable = strtol(*word, NULL, 10);
        if (variable > 0 && variable <= (long)json_array_size(self->givens) * self->digits)
            add(self, (int)-variable);
    }
    add(self, 0);
    return true;
}

int sat_count(const json_t *puzzle)
{
    const json_t *houses = json_object_get(puzzle, "houses");
    const json_t *marks = json_object_get(puzzle, "marks");
    g_autoptr(GString) text = g_string_new(NULL);
    formula self = {json_object_get(puzzle, "cells"), .text = text};
    int cells = (int)json_array_size(self.givens);
    self.digits = (int)json_array_size(json_array_get(houses, 0));
    self.variables = cells * self.digits;
    assert_true(self.variables > 0);
    for (int cell = 0; cell < cells; cell++)
        add_cell(&self, cell);
    for (size_t i = 0; i < json_array_size(houses); i++) {
        add_all_different(&self, json_array_get(houses, i));
        for (int digit = 1; digit <= self.digits; digit++)
            add_somewhere(&self, json_array_get(houses, i), digit);
    }
    add_chess_rules(&self, json_string_value(json_object_get(puzzle, "shape")));
    for (size_t i = 0; i < json_array_size(marks); i++) {
        const json_t *object = json_array_get(marks, i),
                     *members = json_object_get(object, "cells");
        sat_mark mark = {json_string_value(json_object_get(object, "type")),
                         (int)json_integer_value(json_object_get(object, "value")),
                         (int)json_array_size(members), self.digits};
        if (strcmp(mark.type, "cage") == 0) {
            add_all_different(&self, members);
            add_sum(&self, members, mark.value);
        } else if (strcmp(mark.type, "region") != 0) {
            add_mark(&self, members, &mark);
        }
    }
    int count = 0;
    while (count < 2 && solve(&self))
        count++;
    return count;
}
