/* Filling in the HTML files of templates/web/, and the frame that every page has. */
#pragma once

#include "render/web/puzzle.h"

/* Placeholders' names, each followed by the HTML that replaces it. */
typedef GPtrArray gp_form;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(gp_form, g_ptr_array_unref)

/* With a wording, the phrase "player.keys.move" fills {player_keys_move}. */
gp_form *gp_form_new(const gp_wording *wording);

/* Takes over `html`. */
void gp_form_put_html(gp_form *form, const char *name, char *html);

/* `text` may be NULL. The second frees it. */
void gp_form_put(gp_form *form, const char *name, const char *text);
void gp_form_take(gp_form *form, const char *name, char *text);

/* The file `name`, filled in. Free it with g_free(). */
char *gp_form_fill(gp_form *form, const char *name);
void gp_form_append(gp_form *form, const char *name, GString *html);

typedef struct gp_web_frame {
    const gp_web_puzzle *heading; /* its title, caption, credit and PROOF */
    const char *body;             /* the file that the form is for */
    /* Files, in the order in which the page takes them, ended by NULL. */
    const char *const *styles, *const *scripts;
    const char *data; /* from gp_web_dump() */
    bool links_to_index;
} gp_web_frame;

/* A whole HTML document, for g_free(). */
char *gp_form_frame(gp_form *form, const gp_web_set *set, const gp_web_frame *frame);
