/* Whole numbers as text, for inner loops: several times as fast as sprintf(). */
#pragma once

/* Writes no NUL. Returns the end of the digits. */
static inline char *gp_decimal_write(char *at, unsigned number)
{
    if (number > 9)
        at = gp_decimal_write(at, number / 10);
    *at = (char)('0' + number % 10);
    return at + 1;
}
