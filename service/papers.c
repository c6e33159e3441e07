#include "service/papers.h"

#include "base/memory.h"
#include "formats/tags.h"

#include <string.h>

char *gp_paper_of(const gp_papers *papers, const gp_entry *entry)
{
    static const char *const usual[] = {"paper",   "newspaper", "publication", "client",
                                        "zeitung", "journal",   "periódico"};
    g_autofree char *value = papers->heading ? gp_entry_tag(entry, papers->heading) : NULL;
    for (int i = 0; i < GP_LENGTH(usual) && entry->has_tags && !value && !papers->heading; i++)
        value = gp_entry_tag(entry, usual[i]);
    char *name = value ? g_strdelimit(gp_tag_name(value), "_", '-') : NULL;
    if (name && !*name)
        g_clear_pointer(&name, g_free);
    return name;
}

static bool has_other(const gp_papers *papers, const char *path, const char *paper)
{
    gp_error error;
    gp_read_options options = {.shape = papers->input->options.shape, .keeps_tags = true};
    gp_reader *reader = g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR)
                            ? gp_reader_open(path, &options, &error)
                            : NULL;
    bool is_found = !reader;
    gp_entry entry;
    for (gp_fault fault; !is_found && gp_reader_next(reader, &entry, &fault, &error);) {
        g_autofree char *other = fault ? NULL : gp_paper_of(papers, &entry);
        is_found = other && strcmp(other, paper) != 0;
    }
    gp_reader_close(reader);
    return is_found;
}

bool gp_papers_are_several(gp_papers *papers, const char *paper)
{
    if (papers->is_surveyed)
        return papers->has_several;
    papers->is_surveyed = true;
    papers->has_several = papers->heading || !papers->input->names;
    for (const char *const *name = papers->input->names; !papers->has_several && *name; name++)
        papers->has_several = has_other(papers, *name, paper);
    return papers->has_several;
}
