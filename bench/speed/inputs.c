/* Collections are often stored sorted and in a canonical form, which suits some solvers' order of
 * search and the processor's branch predictor. Shuffling takes that away from all alike. */
#include "bench/speed/bench.h"

#include "grid/key.h"
#include "grid/text.h"

#include <errno.h>
#include <stdio.h>

static bool write_disguised(char **lines, int line_count, int count, FILE *file, gp_error *error)
{
    gp_rng rng = gp_rng_make(1, 0);
    gp_rng_shuffle(&rng, lines, line_count, sizeof *lines);
    for (int i = 0; i < count; i++) {
        const char *line = lines[i % line_count];
        gp_puzzle puzzle;
        if (!gp_puzzle_read(&puzzle, line, strcspn(line, " \r"), GP_CLASSIC, error))
            return false;
        gp_transform transform = gp_transform_random(GP_CLASSIC, &rng);
        puzzle = gp_transform_apply(&transform, &puzzle);
        char text[GP_TEXT_SIZE];
        gp_puzzle_write(&puzzle, text);
        if (fprintf(file, "%s\n", text) < 0)
            return gp_fail(error, "cannot write a copy: %s", g_strerror(errno));
    }
    return true;
}

int bench_write_input(const char *set_path, int count, const char *path, gp_error *error)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(set_path, &text, NULL, NULL) || !*g_strstrip(text))
        return gp_fail(error, "%s: cannot read any puzzle", set_path);
    g_autoptr(GPtrArray) lines = g_ptr_array_new();
    for (char *rest, *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        g_ptr_array_add(lines, line);
    count = count ? count : (int)lines->len;

    FILE *file = fopen(path, "w");
    if (!file)
        return gp_fail(error, "%s: %s", path, g_strerror(errno));
    bool written = write_disguised((char **)lines->pdata, lines->len, count, file, error);
    if (fclose(file) != 0)
        return gp_fail(error, "%s: %s", path, g_strerror(errno));
    return written ? count : gp_fail_within(error, "%s", set_path);
}
