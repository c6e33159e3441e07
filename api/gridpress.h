/* libgridpress: generating, checking and rating Sudoku, and recognising it in any disguise.
 *
 * Puzzles are text, as the gridpress program prints them: 81 characters for a classic one, with '.'
 * or '0' for an empty cell, and one word such as "killer:..." for any other shape.
 *
 * Ownership: results go into the caller's structures, and the strings that they point to are
 * static. Only steps and drawings are handles, which the caller frees.
 *
 * Errors: a function returns GRIDPRESS_OK or the kind of its failure. On failure it leaves its
 * result as it was and, unless `error` is NULL, writes a message there. No other pointer may be
 * NULL unless that is stated. The library never prints or exits, but aborts if memory runs out.
 *
 * Threads: every function may be called from any number of threads at once.
 *
 * Later releases may add fields at the end of a structure, with zero as their default. */
#ifndef GRIDPRESS_H
#define GRIDPRESS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    GRIDPRESS_TEXT_SIZE = 640, /* holds any puzzle, solution or key, and a NUL */
    GRIDPRESS_ID_SIZE = 14,
    GRIDPRESS_MESSAGE_SIZE = 1024
};

typedef enum gridpress_result {
    GRIDPRESS_OK,
    GRIDPRESS_BAD_ARGUMENT, /* text that is no puzzle, or a target that is wrong or impossible */
    GRIDPRESS_NOT_UNIQUE,   /* the puzzle is not proved to have exactly one solution */
    GRIDPRESS_EXHAUSTED,    /* the effort is spent, or a small shape has run out of solutions */
    GRIDPRESS_MISTAKE,      /* an attempt has a wrong digit, and the message says where */
    GRIDPRESS_FAILED        /* anything else, such as a font that is not installed */
} gridpress_result;

typedef struct gridpress_error {
    char message[GRIDPRESS_MESSAGE_SIZE]; /* UTF-8, with no final stop or newline */
} gridpress_error;

/* The library's release, such as "1.0.0". */
const char *gridpress_version(void);

/* The shapes that have a name of their own, from 0, and NULL past the last. They combine with '+',
 * as in "6x6+killer". */
const char *gridpress_shape_name(int index);

typedef enum gridpress_status {
    GRIDPRESS_NO_SOLUTION,
    GRIDPRESS_UNIQUE,
    GRIDPRESS_MULTIPLE,
    GRIDPRESS_UNKNOWN /* a grid above 16x16 used up its budget of search */
} gridpress_status;

typedef struct gridpress_verdict {
    gridpress_status status;            /* exact whatever the limit */
    uint64_t solutions;                 /* up to the limit */
    char solution[GRIDPRESS_TEXT_SIZE]; /* empty unless the puzzle is unique */
} gridpress_verdict;

/* Counts solutions up to `limit`, which is at least 1. Having none or several is no error. */
gridpress_result gridpress_check(const char *puzzle, uint64_t limit, gridpress_verdict *verdict,
                                 gridpress_error *error);

typedef struct gridpress_difficulty {
    const char *grade;   /* "beginner", "easy", "medium", "hard", "expert", "extreme" or "beyond" */
    bool on_grade;       /* inside all of its grade's ranges */
    double rating;       /* on the Sudoku Explainer scale; negative past the last technique */
    double minutes;      /* a practised player's time; negative for any shape but classic */
    const char *hardest; /* a technique, such as "x-wing"; "beyond" past the last */
} gridpress_difficulty;

/* Rates a unique puzzle. Equivalent classic puzzles get the same figures. */
gridpress_result gridpress_rate(const char *puzzle, gridpress_difficulty *difficulty,
                                gridpress_error *error);

typedef struct gridpress_keys {
    char id[GRIDPRESS_ID_SIZE];             /* a short name, hashed from the puzzle_key */
    char puzzle_key[GRIDPRESS_TEXT_SIZE];   /* equal exactly for equivalent puzzles */
    char solution_key[GRIDPRESS_TEXT_SIZE]; /* equal for equivalent solutions */
} gridpress_keys;

/* The keys of a unique puzzle. They never change between releases. */
gridpress_result gridpress_identify(const char *puzzle, gridpress_keys *keys,
                                    gridpress_error *error);

/* Zero is each field's default. */
typedef struct gridpress_request {
    /* Words separated by spaces: a grade, a shape, SHAPE/GRADE, or KEY=VALUE with the keys grade,
     * rating, minutes, clues, requires, teaches, shape and symmetry, as in "hard minutes=15-20".
     * NULL asks for classic puzzles from which no more clues can go. */
    const char *target;
    uint64_t count;  /* 0 for one */
    uint64_t seed;   /* one seed gives the same puzzles on any machine and any number of threads */
    int threads;     /* 0 for all processors */
    uint32_t effort; /* attempts in a row that may find nothing; 0 as gen's --effort */
} gridpress_request;

/* Receives a puzzle and its solution, which are valid until it returns. False ends the run early,
 * which is no error. */
typedef bool gridpress_receiver(const char *puzzle, const char *solution, void *context);

/* Makes unique puzzles, no two with equivalent solutions, and passes each to `receive` on the
 * calling thread. Those received before a failure are good. `context` may be NULL. */
gridpress_result gridpress_generate(const gridpress_request *request, gridpress_receiver *receive,
                                    void *context, gridpress_error *error);

/* The rest needs the shared library, or `pkg-config --static`. A `language` is a code such as "de",
 * or NULL for English. */

/* Steps of the teaching path. One handle may be read from several threads at once. */
typedef struct gridpress_steps gridpress_steps;

/* The whole solve of a unique puzzle, or as far as the techniques go. */
gridpress_result gridpress_explain(const char *puzzle, const char *language,
                                   gridpress_steps **steps, gridpress_error *error);

/* The steps up to the next that fills a cell; none for a full grid. `attempt` is the player's grid,
 * with or without the givens, or NULL. */
gridpress_result gridpress_hint(const char *puzzle, const char *attempt, const char *language,
                                gridpress_steps **steps, gridpress_error *error);

typedef enum gridpress_step_form {
    GRIDPRESS_STEP_WHERE,  /* where to look */
    GRIDPRESS_STEP_NUDGE,  /* that, and the technique */
    GRIDPRESS_STEP_REASON, /* the whole reasoning, and what follows */
    GRIDPRESS_STEP_JSON    /* all of it as data, as `gridpress explain --format jsonl` prints it */
} gridpress_step_form;

int gridpress_steps_count(const gridpress_steps *steps);

/* UTF-8 that lasts as long as the handle. NULL if there is no such step, from 0, or form. */
const char *gridpress_steps_text(const gridpress_steps *steps, int index, gridpress_step_form form);

/* Takes NULL too. */
void gridpress_steps_free(gridpress_steps *steps);

typedef struct gridpress_drawing gridpress_drawing;

enum { GRIDPRESS_DRAW_SOLUTION = 1, GRIDPRESS_DRAW_PENCIL_MARKS = 2, GRIDPRESS_DRAW_RULES = 4 };

/* Draws a puzzle as `gridpress render` does, with any of those flags. `millimetres` is its width,
 * up to 1,000, or 0 for what suits its shape. Only the solution needs a unique puzzle. */
gridpress_result gridpress_draw(const char *puzzle, double millimetres, unsigned flags,
                                const char *language, gridpress_drawing **drawing,
                                gridpress_error *error);

/* A whole SVG document, which lasts as long as the handle. */
const char *gridpress_drawing_svg(const gridpress_drawing *drawing);

/* Takes NULL too. */
void gridpress_drawing_free(gridpress_drawing *drawing);

#ifdef __cplusplus
}
#endif

#endif
