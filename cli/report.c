#include "cli/report.h"

#include <glib.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, BAR_DELAY_US = G_USEC_PER_SEC, BAR_INTERVAL_US = G_USEC_PER_SEC / 10 };

const gp_spelling cli_spelling = {.before_option = "--", .before_action = "gridpress "};

/* The process has one standard error, and so one bar. */
static struct {
    gint64 next_drawing; /* monotonic microseconds; 0 where no bar is wanted */
    bool is_showing;
} bar;

void cli_progress_clear(void)
{
    if (bar.is_showing)
        fputs("\r\033[K", stderr);
    bar.is_showing = false;
}

G_GNUC_PRINTF(2, 0)
static void print_line(const char *prefix, const char *format, va_list arguments)
{
    g_autofree char *raw = g_strdup_vprintf(format, arguments);
    g_autofree char *spelt = gp_mentions_spell(raw, &cli_spelling);
    g_autofree char *text = g_utf8_make_valid(spelt, -1);
    g_autoptr(GString) line = g_string_new(prefix);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_iscntrl(character) && character != '\n')
            g_string_append_printf(line, "\\x%02X", character);
        else
            g_string_append_unichar(line, character);
    }
    cli_progress_clear();
    fprintf(stderr, "%s\n", line->str);
}

void cli_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("gridpress: ", format, arguments);
    va_end(arguments);
}

void cli_inform(const cli_args *args, const char *format, ...)
{
    if (cli_has(args, "quiet"))
        return;
    va_list arguments;
    va_start(arguments, format);
    print_line("", format, arguments);
    va_end(arguments);
}

static void advance(void *context, const char *activity, uint64_t done, uint64_t total)
{
    (void)context;
    if (!bar.next_drawing)
        return;
    if (total && done >= total) {
        cli_progress_clear();
        return;
    }
    gint64 now = g_get_monotonic_time();
    if (now < bar.next_drawing)
        return;
    bar.next_drawing = now + BAR_INTERVAL_US;
    bar.is_showing = true;
    if (!total) {
        fprintf(stderr, "\r%s %" PRIu64 "\033[K", activity, done);
        return;
    }
    char cells[BAR_WIDTH + 1] = "";
    memset(cells, '#', (size_t)((double)done / (double)total * BAR_WIDTH));
    fprintf(stderr, "\r%s [%-*s] %" PRIu64 "/%" PRIu64 "\033[K", activity, BAR_WIDTH, cells, done,
            total);
}

static void notice(void *context, const char *message)
{
    cli_inform(context, "%s", message);
}

static void complain(G_GNUC_UNUSED void *context, const char *message)
{
    cli_complain("%s", message);
}

void cli_report_listen(const cli_args *args, gp_call *call)
{
    if (!cli_has(args, "quiet") && isatty(STDERR_FILENO))
        bar.next_drawing = g_get_monotonic_time() + BAR_DELAY_US;
    call->progress = (gp_progress){advance, notice, (void *)args, .warn = complain};
    call->spelling = cli_spelling;
}

void cli_warn_of_idle(const cli_args *args, const cli_option *group, const char *reason)
{
    for (const cli_option *option = group; option->name; option++)
        if (cli_has(args, option->name))
            cli_complain("--%s has no effect %s", option->name, reason);
}
