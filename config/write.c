/* Writing a template out whole, bare for the catalogue or with comments for a user. */
#include "config/ini.h"
#include "config/keys.h"
#include "config/settings.h"

#include <string.h>

enum { COMMENT_WIDTH = 88 };

typedef struct writer {
    const gp_template *template;
    GString *text;
    const gp_spelling *comments; /* NULL for none */
} writer;

static void write_comment(const writer *out, const char *comment)
{
    GString *text = out->text;
    g_autofree char *spelt = gp_mentions_spell(comment, out->comments);
    g_auto(GStrv) words = g_strsplit(spelt, " ", -1);
    size_t line_start = text->len;
    g_string_append_c(text, '#');
    for (char **word = words; *word; word++) {
        if (text->len - line_start + strlen(*word) >= COMMENT_WIDTH) {
            line_start = text->len + 1;
            g_string_append(text, "\n#");
        }
        g_string_append_printf(text, " %s", *word);
    }
    g_string_append_c(text, '\n');
}

char *gp_key_help(const gp_key *key)
{
    GString *help = g_string_new(key->help);
    help->str[0] = g_ascii_toupper(help->str[0]);
    for (int i = 0; key->choices && key->choices(i); i++)
        g_string_append_printf(help, "%s%s", i ? ", " : ". One of: ", key->choices(i));
    return g_string_free(help, false);
}

static void write_help(const writer *out, const gp_key *key)
{
    g_autofree char *help = gp_key_help(key);
    g_autofree char *sentence = g_strconcat(help, ".", NULL);
    if (key->help)
        write_comment(out, sentence);
}

static void write_setting(const writer *out, const gp_setting *setting, const char *section)
{
    if (!out->comments && setting->origin) {
        g_autofree char *origin = g_utf8_make_valid(setting->origin, -1);
        g_string_append_printf(out->text, GP_ORIGIN_COMMENT "%s\n",
                               g_strdelimit(origin, "\r\n", ' '));
    }
    gp_ini_write(out->text, setting->name + strlen(section) + 1, setting->value);
}

static void write_key(const writer *out, const gp_key *key, const char *section, bool with_help)
{
    if (with_help)
        write_help(out, key);
    g_autofree char *name = g_strconcat(section, strrchr(key->name, '.'), NULL);
    if (!gp_key_is_open(key)) {
        write_setting(out, g_hash_table_lookup(out->template->by_name, name), section);
        return;
    }
    const GPtrArray *settings = out->template->settings;
    for (unsigned i = 0; i < settings->len; i++) {
        const gp_setting *setting = settings->pdata[i];
        if (setting->key == key && strncmp(setting->name, name, strlen(section) + 1) == 0)
            write_setting(out, setting, section);
    }
}

static bool is_under(const gp_key *key, const char *pattern)
{
    g_autofree char *section = gp_key_section(key);
    return strcmp(section, pattern) == 0;
}

static void write_section(const writer *out, const char *pattern, const char *section,
                          bool with_help)
{
    g_string_append_printf(out->text, "%s[%s]\n", out->text->len ? "\n" : "", section);
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(out->template->kind, i)); i++)
        if (is_under(key, pattern))
            write_key(out, key, section, with_help);
}

/* A pattern such as "section *" stands for the sections that have been given. */
static void write_sections(const writer *out, const char *pattern)
{
    if (!strchr(pattern, '*')) {
        write_section(out, pattern, pattern, out->comments);
        return;
    }
    bool with_help = out->comments;
    const GPtrArray *sections = out->template->sections;
    for (unsigned i = 0; i < sections->len; i++) {
        g_autofree char *match = gp_pattern_match(pattern, sections->pdata[i]);
        if (match) {
            write_section(out, pattern, sections->pdata[i], with_help);
            with_help = false;
        }
    }
}

static char *write_all(const writer *out)
{
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const gp_key *key;
    for (int i = 0; (key = gp_key_at(out->template->kind, i)); i++) {
        g_autofree char *pattern = gp_key_section(key);
        if (g_hash_table_add(written, g_strdup(pattern)))
            write_sections(out, pattern);
    }
    return g_string_free(out->text, false);
}

char *gp_template_store(const gp_template *template)
{
    return write_all(&(writer){.template = template, .text = g_string_new(NULL)});
}

char *gp_template_show(const gp_template *template, const gp_spelling *spelling)
{
    GString *text = g_string_new(NULL);
    writer out = {.template = template, .text = text, .comments = spelling};
    write_comment(
        &out,
        "Edit this file and pass it to " GP_OPTION(
            "template") ". Or keep only the keys that you "
                        "change, and name the rest with 'extends = NAME' under [template]. Lengths "
                        "take mm, cm, in, pt or picas (22p6).");
    g_string_append(text, "\n[template]\n");
    gp_ini_write(text, "description", gp_template_description(template));
    return write_all(&out);
}
