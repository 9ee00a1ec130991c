/* Finds the everyday cause behind a YAML syntax error. */
#include "content/reader.h"

enum { MAX_SEARCHED_LINES = 40 };

const char UNQUOTED_COLOR_PROBLEM[] =
    "without quotes a colour is a comment, so this value is empty";
const char UNQUOTED_COLOR_HINT[] = "put it in quotes, as in \"#ff8800\"";

bool reader_is_color_comment(const char *text) {
    if (text[0] != '#') return false;
    size_t digits = strspn(text + 1, "0123456789abcdefABCDEF");
    return (digits == 3 || digits == 6) && strchr(" ,]}\r\n", text[1 + digits]);
}

/* The column at which an unquoted colour starts where a value should, or 0. */
static int find_color(const char *line) {
    char before = ' ';
    char quote = '\0';
    for (int column = 1; *line && *line != '\n' && *line != '\r'; line++) {
        if (quote) quote = (char)(*line == quote ? '\0' : quote);
        else if (*line == '#')
            return strchr(":,[", before) && reader_is_color_comment(line) ? column : 0;
        else if ((*line == '"' || *line == '\'') && strchr(":,[{ ", before)) quote = *line;
        if (*line != ' ') before = *line;
        column += (*line & 0xC0) != 0x80;
    }
    return 0;
}

/* The comment swallows a closing bracket, which libyaml misses only some lines on. */
static bool report_color(Diagnostics *diagnostics, int first_line, SiltPlace at) {
    for (int i = 0; i <= at.line - first_line && i < MAX_SEARCHED_LINES; i++) {
        SiltPlace place = {at.file, at.line - i, 1};
        const char *line = diagnostics_source_at(diagnostics, place);
        place.column = line ? find_color(line) : 0;
        if (!place.column) continue;
        diagnose(diagnostics, SILT_ERROR, place, UNQUOTED_COLOR_HINT, "%s", UNQUOTED_COLOR_PROBLEM);
        return true;
    }
    return false;
}

static bool blame(Diagnostics *diagnostics, SiltPlace at, const char *cause, const char *hint) {
    diagnose(diagnostics, SILT_ERROR, at, hint, "%s", cause);
    return true;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static int letters_between(const char *from, const char *to) {
    int count = 0;
    for (; from < to; from++) count += (*from & 0xC0) != 0x80;
    return count;
}

static const char *line_at(Diagnostics *diagnostics, SiltPlace place) {
    return diagnostics_source_at(diagnostics, (SiltPlace){place.file, place.line, 1});
}

/* Indenting that only looks like spaces. */
static bool report_tab(Diagnostics *diagnostics, SiltPlace at, const char *problem) {
    const char *culprit = diagnostics_source_at(diagnostics, at), *line = line_at(diagnostics, at);
    if (!line || !culprit || (*culprit != '\t' && !strstr(problem, " tab "))) return false;
    size_t spaces = strspn(line, " ");
    if (line[spaces] == '\t') at.column = (int)spaces + 1;
    return blame(diagnostics, at, "YAML does not allow a tab here", "use spaces instead");
}

/* A no-break space where YAML needs a real one, and not within text or a comment; or NULL. */
static const char *find_no_break(const char *line) {
    const char *key = line + strspn(line, " -");
    if (starts_with(key, NO_BREAK_TEXT)) return key;
    const char *colon = key + strcspn(key, ":#\"'\r\n");
    return starts_with(colon, ":" NO_BREAK_TEXT) ? colon + 1 : NULL;
}

/* A line such as `density:1` or `density = 1`, which YAML takes for text. */
static const char *find_false_colon(const char *line) {
    const char *key = line + strspn(line, " -"), *end = key + strcspn(key, ":= #\"'[{\r\n");
    if (end == key) return NULL;
    if (*end == ':') return strchr(" \t\r\n", end[1]) ? NULL : end;
    end += strspn(end, " ");
    return *end == '=' ? end : NULL;
}

/* What is not YAML, on a line by itself. */
static bool report_stray(Diagnostics *diagnostics, SiltPlace place, const char *line) {
    if (starts_with(line, "```"))
        return blame(diagnostics, place, "this line is a Markdown fence, not YAML",
                     "delete it, and its partner");
    if (starts_with(line, "<<<<<<<") || starts_with(line, "=======") ||
        starts_with(line, ">>>>>>>"))
        return blame(diagnostics, place, "this line marks a merge conflict",
                     "keep one side of it, and delete the marks");
    const char *space = find_no_break(line);
    if (!space) return false;
    place.column += letters_between(line, space);
    return blame(diagnostics, place,
                 "this is a no-break space, which YAML does not take for a space",
                 "use ordinary spaces");
}

/* libyaml stumbles only on the line after such a one. */
static bool report_lines(Diagnostics *diagnostics, SiltPlace from, SiltPlace at, bool lacks_colon) {
    for (int i = 0; i < 3; i++) {
        SiltPlace place = {at.file, i == 0 ? from.line : at.line + 1 - i, 1};
        const char *line = line_at(diagnostics, place);
        if (!line) continue;
        if (report_stray(diagnostics, place, line)) return true;
        const char *sign = lacks_colon ? find_false_colon(line) : NULL;
        if (!sign) continue;
        place.column += letters_between(line, sign);
        return blame(diagnostics, place, "a key is followed by a colon and a space",
                     "write `key: value`");
    }
    return false;
}

/* As in `about: 'it's hot'` or `about: [draft] glass`, where YAML ends the value too soon. */
static bool report_remainder(Diagnostics *diagnostics, SiltPlace at) {
    const char *line = line_at(diagnostics, at), *rest = diagnostics_source_at(diagnostics, at);
    if (!line || !rest || strchr("\r\n", *rest)) return false;
    const char *end = rest;
    while (end > line && end[-1] == ' ') end--;
    if (end == line || !strchr("\"']}", end[-1])) return false;
    if (*rest == ']' || *rest == '}')
        return blame(diagnostics, at, "this bracket closes nothing", "delete it");
    if (*rest == ',')
        return blame(diagnostics, at, "a comma belongs only within [ ] or { }", "delete it");
    return blame(diagnostics, at, "the value has ended before this, at a closing quote or bracket",
                 "put all of the text in double quotes, and write \\\" for one within it");
}

static const char *hint_for(const char *problem) {
    static const char *const MENDS[][2] = {
        {"mapping values", "check the indenting, and put quotes round text that holds \": \""},
        {"expected key", "check that this line is indented like its neighbours"},
        {"expected '-'", "check that this line is indented like its neighbours"},
        {"expected ':'", "a key is followed by a colon and a space"},
        {"or ']'", "a comma or a closing ] is missing"},
        {"or '}'", "a comma or a closing } is missing"},
        {"unexpected end", "a closing quote is missing"},
        {"cannot start", "put quotes round text that starts with %, @ or `"},
        {"expected alphabetic", "put quotes round text that starts with * or &"},
        {"comment or line break", "put quotes round text that starts with > or |"},
        {"block sequence entries", "start a list on a new line, or put quotes round the text"},
        {"node content", "a value is missing, or there is a comma or bracket too many"},
        {"document indicator", "a closing quote is missing"},
        {"hexdecimal", "within double quotes a backslash is written \\\\"},
        {"escape", "within double quotes a backslash is written \\\\"},
    };
    for (size_t i = 0; i < sizeof MENDS / sizeof *MENDS; i++)
        if (strstr(problem, MENDS[i][0])) return MENDS[i][1];
    return NULL;
}

void reader_report_syntax(Diagnostics *diagnostics, SiltPlace from, SiltPlace at,
                          const char *context, const char *problem) {
    bool in_key = context && strstr(context, "simple key");
    bool in_flow = context && strstr(context, "flow");
    bool in_block = context && strstr(context, "parsing a block");
    if (report_tab(diagnostics, at, problem) ||
        report_lines(diagnostics, in_key ? from : at, at,
                     in_key || strstr(problem, "mapping values")) ||
        (in_flow && report_color(diagnostics, strstr(context, "node") ? 1 : from.line, at)) ||
        (in_block && report_remainder(diagnostics, at)))
        return;
    const char *hint = hint_for(problem);
    const char *rest = diagnostics_source_at(diagnostics, at);
    if (!context) {
        diagnose(diagnostics, SILT_ERROR, at, hint, "bad YAML: %s", problem);
    } else if (!rest || !*rest || in_key) {
        /* The reader ran on past the mistake, so the start is the better place to show. */
        diagnose(diagnostics, SILT_ERROR, from, hint, "bad YAML: %s %s", problem, context);
    } else {
        diagnose(diagnostics, SILT_ERROR, at, hint, "bad YAML: %s %s that starts on line %d",
                 problem, context, from.line);
    }
}
