/* A job: a book's template with its title and sections laid over it. */
#pragma once

#include "render/book/keys.h"

/* Reads the template `template_name`, or the one that the job names, or the default; then the job
 * file at `path`. Either may be NULL. */
gp_template *gp_job_read(const char *path, const char *template_name, gp_error *error);

/* Lays "section.key=value" assignments, ended by NULL, over a job, and then its theme under it. */
bool gp_job_set(gp_template *job, const char *const *assignments, gp_error *error);

/* Turns book.puzzles into sections, unless the job has sections of its own. */
bool gp_job_expand(gp_template *job, gp_error *error);

/* The same job on another template. What says which book it is comes along, unless the template is
 * the user's and says otherwise; what says how it looks does not. */
gp_template *gp_job_move(const gp_template *job, const char *template_name, gp_error *error);

/* However each is written. Two jobs without one agree. */
bool gp_job_same_isbn(const gp_book_settings *a, const gp_book_settings *b);
