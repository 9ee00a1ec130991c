/* Rows of JSON as a table with aligned columns. */
#include <ctype.h>

#include "native/console.h"
#include "native/print_json.h"

/* One long cell pushes on its own row, rather than widening every row. */
enum { MAX_COLUMNS = 12, MAX_PADDED_WIDTH = 40, GAP = 2 };

typedef struct Line {
    FILE *stream;
    int width;
} Line;

static void put_on_line(void *user, const char *text, size_t size) {
    Line *line = user;
    for (size_t i = 0; i < size; i++) {
        if (line->stream) fputc(iscntrl((unsigned char)text[i]) ? ' ' : text[i], line->stream);
        line->width += (text[i] & 0xC0) != 0x80;
    }
}

/* Prints to the stream, unless that is NULL, and counts the characters. */
static int put_text(FILE *stream, const char *text) {
    Line line = {stream, 0};
    silt_show(text, strlen(text), &(SiltWriter){put_on_line, &line});
    return line.width;
}

static int put_cell(FILE *stream, const json_t *value) {
    if (json_is_string(value)) return put_text(stream, json_string_value(value));
    if (json_is_boolean(value)) return put_text(stream, json_is_true(value) ? "yes" : "no");
    if (json_is_number(value)) {
        char number[32];
        snprintf(number, sizeof number, json_is_integer(value) ? "%.0f" : "%.6g",
                 json_number_value(value));
        return put_text(stream, number);
    }
    int width = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *item = json_array_get(value, i);
        if (i) width += put_text(stream, json_is_number(item) ? "x" : ", ");
        width += put_cell(stream, item);
    }
    return width;
}

void print_table_row(const json_t *row, const char *const *columns, const int *widths) {
    int owed = 0;
    for (size_t i = 0; columns[i]; i++) {
        const json_t *value = json_object_get(row, columns[i]);
        int width = row ? put_cell(NULL, value) : put_text(NULL, columns[i]);
        if (width > 0) {
            printf("%*s", i && owed < GAP ? GAP : owed, "");
            owed = 0;
            if (row) put_cell(stdout, value);
            else
                for (const char *letter = columns[i]; *letter; letter++) putchar(toupper(*letter));
        }
        owed += widths[i] - width + GAP;
    }
    putchar('\n');
}

int print_table(json_t *rows, const char *const *columns) {
    if (!rows) return out_of_memory();
    int widths[MAX_COLUMNS] = {0};
    for (size_t i = 0; columns[i]; i++) {
        widths[i] = put_text(NULL, columns[i]);
        for (size_t row = 0; row < json_array_size(rows); row++) {
            int width = put_cell(NULL, json_object_get(json_array_get(rows, row), columns[i]));
            if (width > widths[i]) widths[i] = width < MAX_PADDED_WIDTH ? width : MAX_PADDED_WIDTH;
        }
    }
    print_table_row(NULL, columns, widths);
    for (size_t row = 0; row < json_array_size(rows); row++)
        print_table_row(json_array_get(rows, row), columns, widths);
    json_decref(rows);
    return STATUS_DONE;
}
