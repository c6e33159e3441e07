/* A week's files for print. */
#pragma once

#include "publish/folder.h"
#include "publish/week/calendar.h"

/* Lays out every item and document, and writes them on the publisher's threads. */
bool gp_week_print(const gp_publisher *publisher, const gp_edition *edition,
                   const gp_calendar *calendar, const gp_week_look *look, gp_folder *folder,
                   gp_error *error);
