/* The parts that a page of reference is made of. Each takes plain text, and prints it escaped. */
#pragma once

typedef struct cli_markup {
    void (*heading)(const char *text, int level);
    void (*paragraph)(const char *text);
    void (*code)(const char *const *lines, int count);
    void (*list)(const char *term_heading); /* starts a list of terms */
    void (*term)(const char *term, const char *meaning);
} cli_markup;

extern const cli_markup cli_roff, cli_markdown;
