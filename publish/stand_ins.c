#include "publish/stand_ins.h"

#include "gen/generate.h"

/* Enough to fill a page without a twin, but other shapes take far longer to make. */
enum { CLASSIC_COUNT = 6, OTHER_COUNT = 2, MOST_KINDS = 200 };

struct gp_stand_ins {
    GMutex lock;
    GHashTable *kinds; /* a GArray of gp_record for each name_of() */
};

gp_stand_ins *gp_stand_ins_new(void)
{
    gp_stand_ins *stand_ins = g_new(gp_stand_ins, 1);
    g_mutex_init(&stand_ins->lock);
    stand_ins->kinds =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return stand_ins;
}

void gp_stand_ins_free(gp_stand_ins *stand_ins)
{
    g_hash_table_unref(stand_ins->kinds);
    g_mutex_clear(&stand_ins->lock);
    g_free(stand_ins);
}

static char *name_of(const gp_order *order)
{
    char target[GP_TARGET_TEXT_SIZE];
    gp_target_write(&order->target, target);
    g_autofree char *pattern = g_base64_encode((const guchar *)&order->pattern,
                                               order->pattern_name ? sizeof order->pattern : 0);
    return g_strconcat(target, " ", pattern, NULL);
}

static bool take(void *records, gp_record *record, G_GNUC_UNUSED gp_error *error)
{
    g_array_append_vals(records, record, 1);
    return true;
}

static GArray *generate(const gp_order *order, int threads, const gp_progress *progress,
                        gp_error *error)
{
    g_autoptr(GArray) records = g_array_new(FALSE, FALSE, sizeof(gp_record));
    bool is_quick = !order->pattern_name && gp_target_is_classic(&order->target);
    const gp_generation generation = {
        .target = order->target,
        .count = is_quick ? CLASSIC_COUNT : OTHER_COUNT,
        .threads = threads,
        .pattern = order->pattern_name ? &order->pattern : NULL,
        .facts = GP_FACT_ALL,
        .take = take,
        .context = records,
        .progress = progress,
    };
    return gp_generate(&generation, error) || records->len ? g_steal_pointer(&records) : NULL;
}

bool gp_stand_ins_fill(gp_stand_ins *stand_ins, const gp_order *order, int threads,
                       const gp_progress *progress, GArray *records, gp_error *error)
{
    g_autofree char *name = name_of(order);
    g_mutex_lock(&stand_ins->lock);
    GArray *known = g_hash_table_lookup(stand_ins->kinds, name);
    g_autoptr(GArray) kind = known ? g_array_ref(known) : NULL;
    g_mutex_unlock(&stand_ins->lock);
    if (!kind) {
        kind = generate(order, threads, progress, error);
        if (!kind)
            return false;
        g_mutex_lock(&stand_ins->lock);
        if (g_hash_table_size(stand_ins->kinds) == MOST_KINDS)
            g_hash_table_remove_all(stand_ins->kinds);
        g_hash_table_insert(stand_ins->kinds, g_steal_pointer(&name), g_array_ref(kind));
        g_mutex_unlock(&stand_ins->lock);
    }
    for (int i = 0; i < order->count; i++)
        g_array_append_vals(records, &g_array_index(kind, gp_record, records->len % kind->len), 1);
    return true;
}
