#include "formats/read/exchange/exchange.h"

#include "base/memory.h"
#include "formats/read/exchange/forms.h"

static const gp_exchange_form *const forms[] = {
    &gp_numbered_killer_form, &gp_solo_form,         &gp_sumocue_form, &gp_link_form,
    &gp_candidates_form,      &gp_arrow_killer_form,
};

static const gp_exchange_form *find_form(const char *text, size_t *length)
{
    enum { SHORTEST = 8 };
    for (int i = 0; i < GP_LENGTH(forms) && *length >= SHORTEST; i++) {
        size_t measured = forms[i]->measure(text);
        if (measured > 0) {
            *length = MIN(*length, measured);
            return forms[i];
        }
    }
    return NULL;
}

size_t gp_exchange_length(const char *text, size_t length)
{
    return find_form(text, &length) ? length : 0;
}

bool gp_read_exchange(gp_reading *reading, gp_finding *finding, const char *text, size_t length)
{
    const gp_exchange_form *form = find_form(text, &length);
    g_autofree char *word = g_strndup(text, length);
    return form->read(reading, finding, word) && !finding->fault;
}
