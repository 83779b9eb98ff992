/* The config as text: reading the file and --set as people write them, and printing it back. */
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "roguehold/base/log.h"
#include "roguehold/base/memory.h"
#include "roguehold/base/text.h"
#include "roguehold/data/config.h"
#include "roguehold/data/json/document.h"
#include "settings.h"

/* A file on its way through inih. */
struct parse {
    struct config *config;
    const char *name;
    char *rest;  /* the lines still to read; NULL after the last */
    char *value; /* the current line's, which inih does not see */
    int line;
    bool failed;
    struct fault *fault;
};

/* A word processor or a web page curls them. */
static const struct {
    const char *opening, *closing;
} quotes[] = {
    {"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}, {"\u201e", "\u201c"}};

static char *quoted_value(char *start, const char *quote)
{
    char *closing = strstr(start, quote);
    if (closing == NULL || strchr("#;", *text_trim(closing + strlen(quote))) == NULL) {
        return NULL;
    }
    *closing = '\0';
    return text_trim(start);
}

/* Strips a value's quotes and the comment after it, in place. NULL if the quotes are unsound. */
static char *bare_value(char *value)
{
    char *start = value + strspn(value, " \t");
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (strncmp(start, quotes[i].opening, strlen(quotes[i].opening)) == 0) {
            return quoted_value(start + strlen(quotes[i].opening), quotes[i].closing);
        }
    }
    for (char *each = start; *each != '\0'; each++) {
        if ((*each == '#' || *each == ';') && (each == start || strchr(" \t", each[-1]) != NULL)) {
            *each = '\0';
            break;
        }
    }
    return text_trim(start);
}

/*
 * inih cuts lines at 200 bytes, takes an indented line for a continuation and knows no quotes. So
 * it is given each line unindented and only as far as its '='; the value waits in `parse`.
 */
static char *next_line(char *out, int size, void *context)
{
    struct parse *parse = context;
    if (parse->rest == NULL || parse->failed) {
        return NULL;
    }
    char *line = text_trim(strsep(&parse->rest, "\n"));
    parse->line++;
    size_t head = strcspn(line, line[0] == '[' ? "" : "=:");
    head += line[head] != '\0';
    parse->value = line + head;
    snprintf(out, (size_t)size, "%.*s", (int)size_min(head, (size_t)size), line);
    return out;
}

static int take_setting(void *context, const char *section, const char *key, const char *empty)
{
    (void)empty;
    struct parse *parse = context;
    char origin[sizeof parse->fault->text];
    snprintf(origin, sizeof origin, "%s:%d", parse->name, parse->line);

    char trimmed[64];
    char name[256];
    text_copy(trimmed, sizeof trimmed, section);
    /* "section.key = value", as `roguehold check` prints it, is right anywhere. */
    bool whole = strchr(key, '.') != NULL || section[0] == '\0';
    snprintf(name, sizeof name, "%s%s%s", whole ? "" : text_trim(trimmed), whole ? "" : ".", key);

    const char *value = bare_value(parse->value);
    if (value == NULL) {
        fault_set(parse->fault, "%s: %s: expected the value to end at its closing quote", origin,
                  log_quote(name).text);
    }
    parse->failed =
        value == NULL || !config_assign(parse->config, name, value, origin, parse->fault);
    return !parse->failed;
}

/* Text copied from a web page has no-break spaces, which nobody can see or ever means. */
static char *copy_with_plain_spaces(const char *text)
{
    char *copy = memory_copy_string(text);
    char *out = copy;
    while (*text != '\0') {
        bool is_no_break = strncmp(text, "\xc2\xa0", 2) == 0;
        *out++ = (char)(is_no_break ? ' ' : *text);
        text += 1 + is_no_break;
    }
    *out = '\0';
    return copy;
}

bool config_parse(struct config *config, const char *name, const char *text, struct fault *fault)
{
    char *lines = copy_with_plain_spaces(text);
    struct parse parse = {.config = config, .name = name, .rest = lines, .fault = fault};
    int bad_line = ini_parse_stream(next_line, &parse, take_setting, &parse);
    free(lines);
    if (bad_line != 0 && (!parse.failed || bad_line < parse.line)) {
        return fault_set(fault, "%s:%d: expected [section] or key = value, or # before a comment",
                         name, bad_line);
    }
    return !parse.failed;
}

bool config_read(struct config *config, const char *path, struct fault *fault)
{
    free(config->path);
    config->path = memory_copy_string(path);
    struct buffer text = {0};
    bool sound = document_read(path, &text, fault) &&
                 config_parse(config, path, buffer_string(&text), fault);
    buffer_release(&text);
    return sound;
}

bool config_override(struct config *config, const char *assignment, struct fault *fault)
{
    buffer_add(&config->overrides, assignment, strlen(assignment) + 1);
    char *copy = memory_copy_string(assignment);
    char *value = copy;
    char *name = strsep(&value, "=");
    bool sound = value != NULL
                     ? config_assign(config, text_trim(name), text_trim(value), "--set", fault)
                     : fault_set(fault, "--set: expected SECTION.KEY=VALUE, found %s",
                                 log_quote(assignment).text);
    free(copy);
    return sound;
}

/* In quotes only if it would not read back without them. */
static void print_text(const char *value, FILE *out)
{
    char *copy = memory_copy_string(value);
    const char *read_back = bare_value(copy);
    const char *quote = strchr(value, '"') == NULL ? "\"" : "'";
    quote = read_back != NULL && strcmp(read_back, value) == 0 ? "" : quote;
    fprintf(out, "%s%s%s\n", quote, value, quote);
    free(copy);
}

void config_print(const struct config *config, FILE *out)
{
    for (const struct setting *setting = settings; setting->name != NULL; setting++) {
        const void *field = (const char *)config + setting->offset;
        fprintf(out, "%s = ", setting->name);
        if (setting->type == SETTING_NUMBER) {
            fprintf(out, "%d\n", *(const int *)field);
        } else if (setting->type == SETTING_SWITCH) {
            fprintf(out, "%s\n", *(const bool *)field ? "yes" : "no");
        } else {
            print_text(*(char *const *)field, out);
        }
    }
}
