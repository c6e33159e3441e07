/* How a message names something that the user can do, without knowing which door the user came by.
 * A message holds a mention, and each door spells it in its own way: the option `db` is --db on
 * the command line, and a field's label in the studio.
 *
 *     gp_fail(error, "%s: name another catalogue with " GP_OPTION("db"), path);
 *
 * The marks are Unicode's noncharacters, which are set aside for a program's own use. */
#pragma once

#define GP_MARK_OPTION "\uFDD0"
#define GP_MARK_ACTION "\uFDD1"
#define GP_MARK_SETTING "\uFDD2"
#define GP_MARK_END "\uFDD3"

/* An option of the request, such as "allow-repeats". */
#define GP_OPTION(name) GP_MARK_OPTION name GP_MARK_END
/* Another request, such as "db verify". */
#define GP_ACTION(name) GP_MARK_ACTION name GP_MARK_END
/* A template's key, such as "cover.spine", so that a form can show the message beside it. */
#define GP_SETTING(name) GP_MARK_SETTING name GP_MARK_END

/* What a door puts before a name. A setting is spelt as its bare name. */
typedef struct gp_spelling {
    const char *before_option, *before_action;
} gp_spelling;

/* `text` with its mentions spelt out. Release with free(). */
char *gp_mentions_spell(const char *text, const gp_spelling *spelling);
