/* Counts and probes over time, as CSV. A material gets a column only once it has been present, so
 * rows wait in the spool as (column, value) entries until the header is known. */
#include <errno.h>
#include <math.h>
#include <stdlib.h>

#include "native/sampler.h"

typedef struct Column {
    char *name;
    bool probe;
} Column;

/* An entry for ROW_END closes a row, and holds its tick. */
typedef struct Entry {
    size_t column;
    double value;
} Entry;

static const size_t ROW_END = SIZE_MAX;

struct Csv {
    Sampler sampler;
    Column *columns;
    size_t count;
    size_t guess; /* rows name their columns in much the same order, so search on from the last */
    uint64_t counts[SILT_MAX_MATERIALS];
};

static void csv_free(Csv *csv) {
    sampler_close(&csv->sampler);
    for (size_t i = 0; i < csv->count; i++) free(csv->columns[i].name);
    free(csv->columns);
    free(csv);
}

Csv *csv_start(const char *path, int every, Failure *failure) {
    Csv *csv = calloc(1, sizeof *csv);
    if (!csv) {
        cannot_write(failure, path, "%s", strerror(ENOMEM));
        return NULL;
    }
    if (sampler_open(&csv->sampler, path, every ? every : 1, failure)) return csv;
    csv_free(csv);
    return NULL;
}

/* Points `guess` at the column, which it adds if need be. */
static bool find_column(Csv *csv, const char *name, bool probe) {
    for (size_t tries = 0; tries < csv->count; tries++) {
        csv->guess = (csv->guess + 1) % csv->count;
        const Column *column = &csv->columns[csv->guess];
        if (column->probe == probe && strcmp(column->name, name) == 0) return true;
    }
    Column *columns = realloc(csv->columns, (csv->count + 1) * sizeof *columns);
    if (!columns) return false;
    csv->columns = columns;
    csv->guess = csv->count++;
    columns[csv->guess] = (Column){strdup(name), probe};
    return columns[csv->guess].name;
}

static void keep_value(Csv *csv, const char *name, bool probe, double value) {
    if (csv->sampler.error) return;
    if (!find_column(csv, name, probe)) csv->sampler.error = ENOMEM;
    sampler_keep(&csv->sampler, &(Entry){csv->guess, value}, sizeof(Entry));
}

static void add_row(Csv *csv, SiltWorld *world) {
    const SiltState *state = silt_state(world);
    silt_counts(world, csv->counts);
    for (size_t id = 0; id < state->material_count; id++)
        if (csv->counts[id])
            keep_value(csv, state->material_names[id], false, (double)csv->counts[id]);
    for (size_t i = 0; silt_probe_at(world, i); i++)
        keep_value(csv, silt_probe_at(world, i)->name, true, silt_probe_value(world, i));
    sampler_keep(&csv->sampler, &(Entry){ROW_END, (double)state->tick}, sizeof(Entry));
}

void csv_sample(Csv *csv, SiltWorld *world) {
    if (sampler_due(&csv->sampler)) add_row(csv, world);
}

static void double_quotes(void *file, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '"') fputc('"', file);
        fputc(text[i], file);
    }
}

static void write_name(FILE *file, const char *name) {
    bool quoted = strpbrk(name, ",\"\r\n");
    if (quoted) fputc('"', file);
    /* A spreadsheet would take these for the start of a formula. */
    if (*name && strchr("=+-@\t\r", *name)) fputc('\'', file);
    silt_show(name, strlen(name), &(SiltWriter){double_quotes, file});
    if (quoted) fputc('"', file);
}

/* Counts come before probes. With no values, it writes the names. */
static void write_columns(FILE *file, const Csv *csv, const double *values) {
    for (int probes = 0; probes <= 1; probes++)
        for (size_t i = 0; i < csv->count; i++) {
            if (csv->columns[i].probe != probes) continue;
            fputc(',', file);
            if (!values) write_name(file, csv->columns[i].name);
            else if (isfinite(values[i])) fprintf(file, "%.15g", values[i]);
        }
    fputc('\n', file);
}

/* What a row does not mention is a count of none, or a probe that was switched off. */
static void clear_row(const Csv *csv, double *values) {
    for (size_t i = 0; i < csv->count; i++) values[i] = csv->columns[i].probe ? NAN : 0;
}

static bool write_table(FILE *file, const void *user) {
    const Csv *csv = user;
    double *values = calloc(csv->count + 1, sizeof *values);
    if (!values) return false;
    fputs("tick", file);
    write_columns(file, csv, NULL);
    clear_row(csv, values);
    for (Entry entry; fread(&entry, sizeof entry, 1, csv->sampler.spool) == 1;) {
        if (entry.column != ROW_END) {
            values[entry.column] = entry.value;
            continue;
        }
        fprintf(file, "%.0f", entry.value);
        write_columns(file, csv, values);
        clear_row(csv, values);
    }
    free(values);
    return !ferror(csv->sampler.spool);
}

bool csv_finish(Csv *csv, SiltWorld *world, Failure *failure) {
    if (sampler_behind(&csv->sampler)) add_row(csv, world);
    bool written = sampler_deliver(&csv->sampler, write_table, csv, failure);
    csv_free(csv);
    return written;
}
