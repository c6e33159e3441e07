/* Excel's workbooks. */
#pragma once

#include "formats/read/packed/workbook.h"

bool gp_xlsx_recognises(const gp_zip *zip);
bool gp_xlsx_read(const gp_zip *zip, gp_workbook *book, gp_error *error);
