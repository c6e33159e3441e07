/* OpenDocument spreadsheets, as LibreOffice saves them. */
#pragma once

#include "formats/read/packed/workbook.h"

bool gp_ods_recognises(const gp_zip *zip);
bool gp_ods_read(const gp_zip *zip, gp_workbook *book, gp_error *error);
