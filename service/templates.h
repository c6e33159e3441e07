/* The built-in templates, and any template or wording as text to edit. */
#pragma once

#include "config/template.h"

enum { GP_ANY_KIND = -1 };

/* "week", "book" and so on. A gp_name_at, whose index names a kind below. */
const char *gp_template_kind_name(int index);
const gp_template_kind *gp_template_kind_at(int index);

typedef void gp_template_visit(void *context, const char *kind, const char *name,
                               const gp_template *template);

bool gp_templates_list(int only, gp_template_visit *visit, void *context, gp_error *error);

/* A built-in template or a file, checked and with a comment on each key. Release with g_free(). */
char *gp_templates_show(const char *name, int kind, const gp_spelling *spelling, gp_error *error);

/* Every phrase of a language. Release with g_free(). */
char *gp_templates_wording(const char *language, gp_error *error);
