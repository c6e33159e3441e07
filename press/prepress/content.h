/* Reading a PDF content stream, one operation at a time. libqpdf's C interface stops at the
 * stream's bytes. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

typedef enum { GP_OPERAND_NUMBER, GP_OPERAND_NAME, GP_OPERAND_STRING } gp_operand_kind;

typedef struct gp_operand {
    gp_operand_kind kind;
    double number;
    const char *text; /* as written: a name with its slash, a string with its brackets */
    size_t size;
} gp_operand;

/* The brackets of arrays and dictionaries are dropped, so their items are operands too. An inline
 * image is one operation, "BI", whose operands are its dictionary. */
typedef struct gp_operation {
    char name[4];
    const gp_operand *operands;
    int count;
    const char *start, *end; /* operations follow one another without gaps */
} gp_operation;

typedef void gp_operation_visitor(const gp_operation *operation, void *context);

/* Never fails: like a PDF viewer, it passes over what makes no sense. */
void gp_content_walk(const char *bytes, size_t size, gp_operation_visitor *visit, void *context);

static inline bool gp_operation_is(const gp_operation *operation, const char *name)
{
    return operation->name[0] == name[0] && strcmp(operation->name, name) == 0;
}

/* 0 if that operand is missing or is no number. */
static inline double gp_operation_number(const gp_operation *operation, int index)
{
    return index >= 0 && index < operation->count ? operation->operands[index].number : 0;
}

/* That operand as a dictionary key, such as "/F1"; "/" if it is no name. The caller frees it. */
char *gp_operation_key(const gp_operation *operation, int index);

/* Replaces the contents of `bytes` with those that a string stands for. */
void gp_operand_decode(const gp_operand *string, GString *bytes);

/* Appends each number, followed by a space. */
void gp_content_append_numbers(GString *content, const double *numbers, int count);
