/* Finds the everyday cause behind a YAML syntax error. */
#include "content/reader.h"

enum { MAX_SEARCHED_LINES = 40 };

const char UNQUOTED_COLOR_PROBLEM[] =
    "without quotes a colour is a comment, so this value is empty";
const char UNQUOTED_COLOR_MEND[] = "put it in quotes, as in \"#ff8800\"";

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
static bool report_color(Diagnostics *diagnostics, SiltPlace at) {
    for (int i = 0; i < at.line && i < MAX_SEARCHED_LINES; i++) {
        SiltPlace place = {at.file, at.line - i, 1};
        const char *line = diagnostics_source_at(diagnostics, place);
        place.column = line ? find_color(line) : 0;
        if (!place.column) continue;
        diagnose(diagnostics, SILT_ERROR, place, UNQUOTED_COLOR_MEND, "%s", UNQUOTED_COLOR_PROBLEM);
        return true;
    }
    return false;
}

/* Indenting that only looks like spaces. */
static bool report_indent(Diagnostics *diagnostics, SiltPlace at) {
    const char *culprit = diagnostics_source_at(diagnostics, at);
    const char *line = diagnostics_source_at(diagnostics, (SiltPlace){at.file, at.line, 1});
    if (!line || !culprit) return false;
    size_t spaces = strspn(line, " ");
    if (line[spaces] == '\t') at.column = (int)spaces + 1;
    else if (*culprit != '\t') return false;
    diagnose(diagnostics, SILT_ERROR, at, "use spaces instead", "YAML does not allow a tab here");
    return true;
}

/* Text that was pasted from a web page or a chat. */
static bool report_pasted(Diagnostics *diagnostics, SiltPlace at) {
    for (int i = 0; i < 2 && i < at.line; i++) {
        SiltPlace place = {at.file, at.line - i, 1};
        const char *line = diagnostics_source_at(diagnostics, place);
        if (!line) continue;
        if (strncmp(line, "```", strlen("```")) == 0)
            return !diagnose(diagnostics, SILT_ERROR, place, "delete it, and its partner",
                             "this line is a Markdown fence, not YAML");
        const char *space =
            memmem(line, strcspn(line, "\r\n"), NO_BREAK_TEXT, strlen(NO_BREAK_TEXT));
        if (!space) continue;
        for (; line < space; line++) place.column += (*line & 0xC0) != 0x80;
        return !diagnose(diagnostics, SILT_ERROR, place, "use ordinary spaces",
                         "this is a no-break space, which YAML does not take for a space");
    }
    return false;
}

static const char *mend_for(const char *problem) {
    static const char *const MENDS[][2] = {
        {"mapping values", "check the indenting, and put quotes round text that holds \": \""},
        {"expected key", "check that this line is indented like its neighbours"},
        {"expected '-'", "check that this line is indented like its neighbours"},
        {"expected ':'", "a key is followed by a colon and a space"},
        {"or ']'", "a comma or a closing ] is missing"},
        {"or '}'", "a comma or a closing } is missing"},
        {"unexpected end", "a closing quote is missing"},
        {"cannot start", "put quotes round text that starts with %, @ or `"},
        {"escape", "within double quotes a backslash is written \\\\"},
    };
    for (size_t i = 0; i < sizeof MENDS / sizeof *MENDS; i++)
        if (strstr(problem, MENDS[i][0])) return MENDS[i][1];
    return NULL;
}

void reader_report_syntax(Diagnostics *diagnostics, SiltPlace from, SiltPlace at,
                          const char *context, const char *problem) {
    if (report_indent(diagnostics, at) || report_pasted(diagnostics, at)) return;
    if (context && strstr(context, "flow") && report_color(diagnostics, at)) return;
    const char *mend = mend_for(problem);
    const char *rest = diagnostics_source_at(diagnostics, at);
    if (!context) {
        diagnose(diagnostics, SILT_ERROR, at, mend, "bad YAML: %s", problem);
    } else if (!rest || !*rest || strstr(context, "simple key")) {
        /* The reader ran on past the mistake, so the start is the better place to show. */
        diagnose(diagnostics, SILT_ERROR, from, mend, "bad YAML: %s %s", problem, context);
    } else {
        diagnose(diagnostics, SILT_ERROR, at, mend, "bad YAML: %s %s that starts on line %d",
                 problem, context, from.line);
    }
}
