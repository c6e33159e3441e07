#include "render/web/form.h"

#include "base/assets.h"
#include "files/markup.h"
#include "render/web/json.h"

static const char *asset(const char *name)
{
    g_autofree char *path = g_strconcat("web/", name, NULL);
    return gp_asset_find(path)->text;
}

static char *join_assets(const char *const *names)
{
    GString *text = g_string_new("");
    for (; *names; names++)
        g_string_append(text, asset(*names));
    return g_string_free(text, false);
}

gp_form *gp_form_new(const gp_wording *wording)
{
    gp_form *form = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) names = wording ? gp_wording_names(wording, GP_WEB_TOPIC) : NULL;
    for (char **name = names; name && *name; name++) {
        const char *phrase = gp_wording_text(wording, *name);
        gp_form_put(form, g_strdelimit(*name, ".", '_'), phrase);
    }
    return form;
}

void gp_form_put_html(gp_form *form, const char *name, char *html)
{
    g_ptr_array_add(form, g_strdup(name));
    g_ptr_array_add(form, html);
}

void gp_form_put(gp_form *form, const char *name, const char *text)
{
    gp_form_put_html(form, name, gp_markup_escape(text));
}

void gp_form_take(gp_form *form, const char *name, char *text)
{
    gp_form_put(form, name, text);
    g_free(text);
}

char *gp_form_fill(gp_form *form, const char *name)
{
    g_ptr_array_add(form, NULL);
    char *html = gp_placeholders_fill(asset(name), (const char *const *)form->pdata);
    g_ptr_array_remove_index(form, form->len - 1);
    return html;
}

void gp_form_append(gp_form *form, const char *name, GString *html)
{
    g_autofree char *filled = gp_form_fill(form, name);
    g_string_append(html, filled);
}

char *gp_form_frame(gp_form *form, const gp_web_set *set, const gp_web_frame *frame)
{
    const gp_web_puzzle *heading = frame->heading;
    const char *const first_scripts[] = {"common.js", "storage.js", "theme.js",
                                         set->is_site ? "site/offline.js" : NULL, NULL};
    gp_form_put(form, "language", gp_wording_language(set->wording));
    gp_form_take(form, "window_title", gp_web_join(heading->title, heading->caption));
    gp_form_put(form, "title", heading->title);
    gp_form_put(form, "caption", heading->caption);
    gp_form_put(form, "credit", heading->credit);
    gp_form_put(form, "proof",
                heading->is_proof ? gp_wording_text(set->wording, "player.proof") : NULL);
    gp_form_put_html(form, "back",
                     frame->links_to_index ? gp_form_fill(form, "back.html") : g_strdup(""));
    gp_form_put_html(form, "header", gp_form_fill(form, "header.html"));
    gp_form_put_html(form, "body", gp_form_fill(form, frame->body));
    gp_form_put_html(form, "head",
                     gp_form_fill(form, set->is_site ? "site/head.html" : "head.html"));
    gp_form_put_html(form, "data", g_strdup(frame->data));
    gp_form_put_html(form, "styles", join_assets(frame->styles));
    gp_form_put_html(form, "first_scripts", join_assets(first_scripts));
    gp_form_put_html(form, "scripts", join_assets(frame->scripts));
    return gp_form_fill(form, "frame.html");
}
