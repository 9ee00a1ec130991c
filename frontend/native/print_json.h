/* JSON on stdout, as it is or as a table. */
#ifndef NATIVE_PRINT_JSON_H
#define NATIVE_PRINT_JSON_H

#include "app/json.h"

/* Prints on stdout with no newline, in a layout given by Jansson's flags. False if out of memory.
 */
bool json_print(const json_t *value, size_t layout);
/* Each prints on stdout, frees the value, and gives an exit status. */
int print_json(json_t *value);
/* An array of objects, with a column for each of the members named, up to NULL. */
int print_table(json_t *rows, const char *const *columns);
/* One row at a time, in columns whose widths are known beforehand. No row means the headings. */
void print_table_row(const json_t *row, const char *const *columns, const int *widths);

#endif
