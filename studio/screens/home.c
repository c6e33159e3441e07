/* What every screen needs to know of this studio. Home itself is made from the others' routes. */
#include "base/version.h"
#include "publish/publisher.h"
#include "rate/target.h"
#include "render/theme/settings.h"
#include "studio/request.h"
#include "words/wording.h"

static json_t *describe(studio_request *request, G_GNUC_UNUSED gp_error *error)
{
    const studio_state *studio = request->studio;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *today = g_date_time_format(now, "%F");
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_auto(GStrv) built_in = gp_template_built_in(&gp_theme_template);
    json_t *themes = json_array();
    for (char **name = built_in; *name; name++)
        json_array_append_new(themes, json_string(*name));
    return json_pack(
        "{s:o, s:s, s:o, s:o, s:b, s:o, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:o}", "themes", themes,
        "version", GP_VERSION, "folder", studio_string(studio->folder), "catalogue",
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
