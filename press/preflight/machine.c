#include "press/preflight/machine.h"

bool gp_machine_spend(const gp_machine *machine, size_t effort)
{
    enum { MOST_EFFORT = 200000 };
    *machine->effort += (long)effort;
    if (*machine->effort > MOST_EFFORT)
        machine->facts->fault = "more drawings within drawings than a press could follow";
    return !machine->facts->fault;
}

qpdf_oh gp_machine_resource(const gp_machine *machine, const gp_operation *operation,
                            const char *category)
{
    gp_machine_spend(machine, 1);
    g_autofree char *name = gp_operation_key(operation, 0);
    return gp_pdf_get(machine->qpdf, gp_pdf_get(machine->qpdf, machine->resources, category), name);
}

cairo_matrix_t gp_machine_matrix(const gp_operation *operation)
{
    return (cairo_matrix_t){gp_operation_number(operation, 0), gp_operation_number(operation, 1),
                            gp_operation_number(operation, 2), gp_operation_number(operation, 3),
                            gp_operation_number(operation, 4), gp_operation_number(operation, 5)};
}

bool gp_machine_mark(gp_machine *machine, gp_bounds bounds, double ink)
{
    bounds = gp_bounds_intersect(bounds, machine->state.clip);
    if (ink <= 0 || gp_bounds_is_empty(bounds))
        return false;
    gp_page_facts *facts = machine->facts;
    gp_bounds_add(&facts->ink, NULL, bounds.left, bounds.bottom);
    gp_bounds_add(&facts->ink, NULL, bounds.right, bounds.top);
    facts->lightest_tint = MIN(facts->lightest_tint, ink);
    return true;
}
