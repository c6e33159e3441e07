/* The words and links in which other programs pass a puzzle around. */
#pragma once

#include "formats/read/reading.h"

/* The length of the one that starts the text, whole or damaged; 0 if none does. */
size_t gp_exchange_length(const char *text, size_t length);

/* Sets the finding's puzzle from text that starts with one, or gives it a fault. */
bool gp_read_exchange(gp_reading *reading, gp_finding *finding, const char *text, size_t length);
