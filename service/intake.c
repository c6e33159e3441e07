#include "service/intake.h"

#include "grid/id.h"
#include "service/printed.h"

#include <string.h>
#include <unistd.h>

gp_intake gp_intake_start(const gp_call *call, const gp_input *input)
{
    gp_intake intake = {.call = call, .rest = *input, .run.paths = input->names};
    intake.rest.options.progress = &call->progress;
    return intake;
}

void gp_intake_clear(gp_intake *intake)
{
    gp_reader_close(intake->reader);
    gp_catalogue_close(intake->catalogue);
}

/* What is no file is a typed puzzle, good or bad, unless it looks more like a file's name. */
static bool resembles_puzzle(const char *text)
{
    enum { FEWEST_CELLS = 16 };
    static const char symbols[] = ".0123456789ABCDEFGHIJKLMNOP";
    if (strstr(text, "://") || gp_text_is_exchange(text))
        return true;
    for (const char *at = text; (at = strchr(at, ':')); at++)
        if (strspn(at + 1, symbols) >= FEWEST_CELLS)
            return true;
    if (g_regex_match_simple("/|\\.[a-z]{2,}$", text, G_REGEX_RAW, 0))
        return false;
    size_t cells = 0;
    for (const char *at = text; *at; at++)
        cells += strchr(symbols, *at) || strchr("*?_-x|+, \n", *at);
    return cells >= FEWEST_CELLS && cells * 4 >= strlen(text) * 3;
}

static bool look_up(gp_intake *intake, const char *typed, bool is_name, gp_entry *entry,
                    gp_error *error)
{
    char id[GP_ID_SIZE];
    gp_entry_init(entry, typed, 0);
    if (!gp_id_read(typed, id, error))
        return is_name && gp_fail_within(error, "%s: no such file", typed);
    if (!intake->catalogue)
        intake->catalogue = gp_call_open(intake->call, GP_CATALOGUE_READ, error);
    if (!intake->catalogue)
        return gp_entry_blame(entry, error);
    return gp_catalogue_get(intake->catalogue, id, &entry->record, error);
}

/* Opens `text` as the intake's reader. Failing that it is an id, whose puzzle is put in `entry`. */
static bool open_next(gp_intake *intake, const char *text, bool is_name, gp_entry *entry,
                      gp_error *error)
{
    gp_read_options *options = &intake->rest.options;
    options->run = &intake->run;
    bool exists = is_name && access(text, F_OK) == 0;
    if (is_name && intake->rest.stream && strcmp(text, "-") == 0)
        intake->reader = gp_reader_from_stream(intake->rest.stream, "stdin", options);
    else if (!exists && gp_id_resembles(text))
        return look_up(intake, text, is_name, entry, error);
    else if (!is_name || (!exists && resembles_puzzle(text)))
        intake->reader =
            gp_reader_from_memory(text, strlen(text), is_name ? "argument" : "text", options);
    else
        intake->reader = gp_reader_open(text, options, error);
    return intake->reader != NULL;
}

bool gp_intake_next(gp_intake *intake, gp_entry *entry, gp_fault *fault, gp_error *error)
{
    gp_input *rest = &intake->rest;
    if (gp_printing_filter_is_set(&rest->printing)) {
        gp_entry_init(entry, "catalogue", 0);
        bool is_found = gp_find_printed(intake->call, &rest->printing, &entry->record, error);
        *fault = is_found ? GP_FAULT_NONE : GP_FAULT_UNREADABLE;
        *rest = (gp_input){0};
        return true;
    }
    while (!intake->reader || !gp_reader_next(intake->reader, entry, fault, error)) {
        bool is_name = !rest->text;
        if (is_name && (!rest->names || !*rest->names))
            return false;
        g_clear_pointer(&intake->reader, gp_reader_close);
        const char *text = is_name ? *rest->names++ : g_steal_pointer(&rest->text);
        *fault =
            open_next(intake, text, is_name, entry, error) ? GP_FAULT_NONE : GP_FAULT_UNREADABLE;
        if (!intake->reader)
            break;
    }
    return true;
}
