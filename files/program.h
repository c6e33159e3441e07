/* Running an optional outside program, such as pdftoppm, within limits. A heavy library is reached
 * this way, so that it costs nothing at start-up and a bad file cannot bring this process down. */
#pragma once

#include "base/error.h"

#include <glib.h>

typedef struct gp_program {
    /* The program's name, found along PATH, then its arguments, then NULL. No shell reads them. */
    const char *const *arguments;
    const char *package; /* the Debian package that holds the program */
    GBytes *input;       /* its standard input, in which it can seek; NULL for none */
    /* The limits, each of which must be given. */
    double most_seconds; /* on the clock, so leave room for a busy machine */
    int most_memory_mb;  /* of address space, which its libraries and stacks count towards */
    int most_output_mb;
} gp_program;

/* Runs the program to its end and returns its standard output. Release with g_bytes_unref().
 * NULL if it is not installed, passes a limit, crashes or exits with a status other than 0; the
 * error names the package or the limit, or quotes the program's last complaint.
 * Several threads may call this at once. */
GBytes *gp_program_run(const gp_program *program, gp_error *error);
