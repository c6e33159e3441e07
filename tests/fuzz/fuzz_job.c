/* Any text is either refused with a reason or is a job that can be stored, moved to another
 * template and paginated. */
#include "publish/book/job.h"
#include "render/book/interior.h"
#include "render/book/paginate.h"
#include "render/book/reading.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A job may name files, and the fuzzer must not wander into the machine's. */
static bool names_a_file(const char *text)
{
    return strstr(text, "extends") || strstr(text, "[insert") || strstr(text, "insert.") ||
           g_regex_match_simple("wording\\s*=", text, 0, 0);
}

static bool lay_out(const gp_template *job, gp_error *error)
{
    g_autofree char *stored = gp_template_store(job);
    g_autoptr(gp_template) restored = gp_template_restore(&gp_book_template, stored, "fuzz", error);
    g_autoptr(gp_template) moved = restored ? gp_job_move(restored, "large-print", error) : NULL;
    if (!moved)
        abort();
    g_autoptr(gp_book) book = gp_book_new(job, error);
    g_autoptr(gp_plan) plan = book ? gp_plan_new(book, error) : NULL;
    return plan && gp_interior_check(plan, error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *text = g_strndup((const char *)data, size);
    if (!text || !g_utf8_validate(text, -1, NULL) || names_a_file(text))
        return 0;
    gp_error error = {0};
    g_autoptr(gp_template) job = gp_job_read(NULL, "kdp-6x9", &error);
    bool done = gp_template_read_text(job, text, "job.ini", &error) &&
                gp_job_set(job, NULL, &error) && gp_job_expand(job, &error) && lay_out(job, &error);
    if (!done && !error.message[0])
        abort();
    return 0;
}
