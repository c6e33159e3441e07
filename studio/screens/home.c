/* What every screen needs to know of this studio. Home itself is made from the others' routes. */
#include "base/version.h"
#include "publish/publisher.h"
#include "rate/target.h"
#include "service/templates.h"
#include "studio/request.h"
#include "words/wording.h"

static void add_name(void *by_kind, const char *kind, const char *name,
                     G_GNUC_UNUSED const gp_template *template)
{
    if (!json_object_get(by_kind, kind))
        json_object_set_new(by_kind, kind, json_array());
    json_array_append_new(json_object_get(by_kind, kind), json_string(name));
}

static json_t *describe(studio_request *request, gp_error *error)
{
    const studio_state *studio = request->studio;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *today = g_date_time_format(now, "%F");
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    json_auto_t *templates = json_object();
    if (!gp_templates_list(GP_ANY_KIND, add_name, templates, error))
        return NULL;
    return json_pack(
        "{s:O, s:s, s:o, s:o, s:b, s:o, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "templates",
        templates, "version", GP_VERSION, "folder", studio_string(studio->folder), "catalogue",
        studio_string(studio->call.catalogue), "names_catalogue", studio->names_catalogue,
        "program", studio_string(program ? program : "gridpress"), "today", today, "shapes",
        studio_names(gp_shape_name_at), "grades", studio_names(gp_grade_name), "techniques",
        studio_names(gp_technique_name), "symmetries", studio_names(gp_symmetry_name), "languages",
        studio_names(gp_language_name_at), "formats", studio_names(gp_format_name), "file_types",
        studio_names(gp_file_type_name));
}

const studio_route studio_home_routes[] = {
    {"studio", STUDIO_READS, describe},
    {0},
};
