#include "draw/picture/syntax.h"

#include <math.h>
#include <string.h>

enum { MOST_NUMBERS = 6 };

static const char *past_gap(const char *at)
{
    return at + strspn(at, " \t\r\n,%");
}

/* Reads up to `most`, and returns how many. */
static int read_numbers(const char **at, double *numbers, int most)
{
    static const double largest = 1e6;
    int count = 0;
    for (char *end = NULL; count < most; count++, *at = end) {
        *at = past_gap(*at);
        numbers[count] = g_ascii_strtod(*at, &end);
        if (end == *at || !(fabs(numbers[count]) <= largest))
            break;
    }
    return count;
}

bool gp_svg_numbers(const char *text, double *numbers, int count)
{
    return !strchr(text, '%') && read_numbers(&text, numbers, count) == count && !*past_gap(text);
}

static void append(GArray *path, cairo_path_data_type_t type, const double *points, int count)
{
    g_array_append_vals(path, &(cairo_path_data_t){.header = {type, count + 1}}, 1);
    for (int i = 0; i < 2 * count; i += 2)
        g_array_append_vals(path, &(cairo_path_data_t){.point = {points[i], points[i + 1]}}, 1);
}

/* `n` holds a command's numbers, and becomes its points. Returns how many those are. */
static int points_of(char command, double *n, gp_point pen)
{
    gp_point origin = g_ascii_islower(command) ? pen : (gp_point){0};
    command = g_ascii_toupper(command);
    if (command == 'V') {
        n[1] = n[0];
        n[0] = pen.x - origin.x;
    } else if (command == 'H') {
        n[1] = pen.y - origin.y;
    }
    for (int i = 0; i < MOST_NUMBERS; i++)
        n[i] += i % 2 ? origin.y : origin.x;
    if (command == 'Q') {
        const double cubic[] = {(pen.x + 2 * n[0]) / 3,
                                (pen.y + 2 * n[1]) / 3,
                                (n[2] + 2 * n[0]) / 3,
                                (n[3] + 2 * n[1]) / 3,
                                n[2],
                                n[3]};
        memcpy(n, cubic, sizeof cubic);
    }
    return command == 'C' || command == 'Q' ? 3 : 1;
}

bool gp_svg_path(const char *text, GArray *path)
{
    static const char commands[] = "MLHVCQZ";
    static const int operands[] = {2, 2, 1, 1, 6, 4, 0};
    gp_point pen = {0};
    gp_point start = {0};
    char command = 0;
    while (*(text = past_gap(text))) {
        if (g_ascii_isalpha(*text))
            command = *text++;
        const char *known = command ? strchr(commands, g_ascii_toupper(command)) : NULL;
        double n[MOST_NUMBERS] = {0};
        if (!known ||
            read_numbers(&text, n, operands[known - commands]) != operands[known - commands])
            return false;
        if (*known == 'Z') {
            append(path, CAIRO_PATH_CLOSE_PATH, n, 0);
            pen = start;
            command = 0;
            continue;
        }
        int count = points_of(command, n, pen);
        append(path,
               *known == 'M' ? CAIRO_PATH_MOVE_TO
               : count == 1  ? CAIRO_PATH_LINE_TO
                             : CAIRO_PATH_CURVE_TO,
               n, count);
        pen = (gp_point){n[2 * count - 2], n[2 * count - 1]};
        if (*known == 'M') {
            start = pen;
            command = command == 'M' ? 'L' : 'l';
        }
    }
    return true;
}

static bool apply(const char *name, const double *n, int count, cairo_matrix_t *matrix)
{
    if (g_str_has_prefix(name, "matrix(") && count == 6) {
        cairo_matrix_multiply(matrix, &(cairo_matrix_t){n[0], n[1], n[2], n[3], n[4], n[5]},
                              matrix);
    } else if (g_str_has_prefix(name, "translate(")) {
        cairo_matrix_translate(matrix, n[0], n[1]);
    } else if (g_str_has_prefix(name, "scale(")) {
        cairo_matrix_scale(matrix, n[0], n[count > 1]);
    } else if (g_str_has_prefix(name, "rotate(")) {
        cairo_matrix_translate(matrix, n[1], n[2]);
        cairo_matrix_rotate(matrix, n[0] * G_PI / 180);
        cairo_matrix_translate(matrix, -n[1], -n[2]);
    } else {
        return false;
    }
    return true;
}

bool gp_svg_transform(const char *text, cairo_matrix_t *matrix)
{
    while (*(text = past_gap(text))) {
        const char *at = strchr(text, '(');
        if (!at)
            return false;
        at++;
        double n[MOST_NUMBERS] = {0};
        int count = read_numbers(&at, n, MOST_NUMBERS);
        if (*at != ')' || !apply(text, n, count, matrix))
            return false;
        text = at + 1;
    }
    return true;
}

bool gp_svg_paint(const char *text, bool *painted, gp_colour *colour)
{
    *painted = !g_str_equal(text, "none");
    if (!g_str_has_prefix(text, "rgb("))
        return !*painted || gp_colour_read(text, colour, &(gp_error){0});
    double n[3] = {0};
    text += strlen("rgb(");
    bool read = read_numbers(&text, n, 3) == 3 && g_str_equal(text, "%)");
    *colour = (gp_colour){.red = CLAMP(n[0] / 100, 0, 1),
                          .green = CLAMP(n[1] / 100, 0, 1),
                          .blue = CLAMP(n[2] / 100, 0, 1)};
    return read;
}
