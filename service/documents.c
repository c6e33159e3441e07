#include "service/documents.h"

#include "base/memory.h"
#include "publish/book/job.h"
#include "render/week/keys.h"
#include "service/look.h"

/* Each with the sections that only it has. */
static const struct {
    const gp_template_kind *kind;
    const char *sign;
} kinds[] = {
    {&gp_book_template, "^\\s*\\[\\s*(book\\s*\\]|section )"},
    {&gp_week_template, "^\\s*\\[\\s*((schedule|panel|dates)\\s*\\]|feature |client )"},
};

static const char *kind_name(int index)
{
    return index < GP_LENGTH(kinds) ? kinds[index].kind->name : NULL;
}

const gp_template_kind *gp_document_kind(const char *name, gp_error *error)
{
    int index = gp_name_find(kind_name, "kind", name, error);
    return index < 0 ? NULL : kinds[index].kind;
}

const gp_template_kind *gp_document_guess_kind(const char *text)
{
    for (int i = 0; i < GP_LENGTH(kinds); i++)
        if (g_regex_match_simple(kinds[i].sign, text, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0))
            return kinds[i].kind;
    return NULL;
}

gp_template *gp_document_settings(const gp_template_kind *kind, const char *path, gp_error *error)
{
    if (kind != &gp_book_template)
        return gp_week_template_load(&(gp_template_request){.name = path}, error);
    g_autoptr(gp_template) job = gp_job_read(path, NULL, error);
    return job && gp_job_set(job, NULL, error) ? g_steal_pointer(&job) : NULL;
}
