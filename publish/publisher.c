#include "publish/publisher.h"

#include "base/bits.h"
#include "base/names.h"

#include <string.h>

const char *gp_file_type_name(int type)
{
    static const char *const names[GP_FILE_COUNT + 1] = {"pdf",  "eps",    "svg",  "png",
                                                         "html", "pieces", "epub", "listing"};
    return names[type];
}

bool gp_file_types_parse(const char *list, gp_file_types *formats, gp_error *error)
{
    *formats = 0;
    g_auto(GStrv) names = g_strsplit_set(list, ", ", -1);
    for (char **name = names; *name; name++) {
        if (!**name)
            continue;
        int type = gp_name_find(gp_file_type_name, "format", *name, error);
        if (type < 0)
            return false;
        *formats |= 1U << type;
    }
    return *formats || gp_fail_usage(error, "name at least one format, as in pdf,png");
}

char *gp_file_types_write(gp_file_types formats)
{
    GString *list = g_string_new("");
    GP_FOR_BITS (type, formats)
        g_string_append_printf(list, "%s%s", list->len ? "," : "", gp_file_type_name(type));
    return g_string_free(list, FALSE);
}

static bool is_like(const char *wanted, const char *text)
{
    return !wanted || g_strcmp0(wanted, text) == 0;
}

GPtrArray *gp_publisher_list(const gp_publisher *publisher, const gp_edition_filter *filter,
                             gp_error *error)
{
    GPtrArray *editions = gp_edition_list(publisher->catalogue, filter, error);
    for (unsigned i = 0; editions && publisher->proofs && i < publisher->proofs->len; i++) {
        const gp_edition *proof = publisher->proofs->pdata[i];
        if (is_like(filter->name, proof->name) &&
            is_like(filter->publication, proof->publication) &&
            is_like(filter->reprint_of, proof->reprint_of) &&
            (!filter->since || strcmp(proof->last_date, filter->since) >= 0) &&
            (!filter->until || strcmp(proof->first_date, filter->until) <= 0))
            g_ptr_array_add(editions, gp_edition_copy(proof));
    }
    return editions;
}

bool gp_publisher_find(const gp_publisher *publisher, const char *name, gp_edition **edition,
                       gp_error *error)
{
    g_autoptr(GPtrArray) found =
        gp_publisher_list(publisher, &(gp_edition_filter){.name = name, .with_slots = true}, error);
    *edition = found && found->len ? g_ptr_array_steal_index(found, 0) : NULL;
    return found != NULL;
}

const char *gp_publisher_out(const gp_publisher *publisher, const gp_edition *edition)
{
    if (publisher->out)
        return publisher->out;
    g_autofree char *usual = g_canonicalize_filename(GP_DEFAULT_OUT, NULL);
    bool is_elsewhere = edition && edition->folder && !g_str_equal(edition->folder, usual) &&
                        g_file_test(edition->folder, G_FILE_TEST_IS_DIR);
    return is_elsewhere ? edition->folder : GP_DEFAULT_OUT;
}
