#include "roguehold/app/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "locate.h"
#include "roguehold/base/memory.h"
#include "roguehold/data/config.h"

enum {
    /* getopt_long() returns a row's index plus this, clear of the characters it also returns. */
    FIRST_ROW = 256,
    COMMON_ROWS = 3,
};

/* A subcommand's own rows and the common ones, with what the common ones collect. */
struct parse {
    const struct usage *usage;
    struct option_row *rows;
    int row_count;
    const char *config_path;
    const char *override;
    const char **overrides;
    int override_count;
    bool help;
};

enum status options_fail(enum status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("roguehold: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return status;
}

/* NULL if it takes none. */
static const struct option_row *operand_of(const struct parse *parse)
{
    return parse->rows[0].name[0] == '\0' ? &parse->rows[0] : NULL;
}

static void print_help(const struct parse *parse)
{
    const struct option_row *operand = operand_of(parse);
    printf("Usage: roguehold %s [OPTION]...%s%s\n\n%s\n\n", parse->usage->command,
           operand != NULL ? " " : "", operand != NULL ? operand->value : "",
           parse->usage->summary);
    for (int i = 0; i < parse->row_count; i++) {
        const struct option_row *row = &parse->rows[i];
        char flag[64];
        snprintf(flag, sizeof flag, "%s%s %s", row != operand ? "--" : "", row->name,
                 row->value != NULL ? row->value : "");
        printf("  %-25s %s\n", flag + (row == operand), row->help);
    }
}

static bool take_value(const struct option_row *row, const char *value, struct fault *fault)
{
    char *end = NULL;
    errno = 0;
    if (row->flag != NULL) {
        *row->flag = true;
    } else if (row->text != NULL) {
        *row->text = value;
    } else if (row->seed != NULL) {
        *row->seed = strtoull(value, &end, 10);
        if (end == value || *end != '\0' || errno != 0 || strchr(value, '-') != NULL) {
            return fault_set(fault,
                             "--%s: expected a whole number from 0 to %" PRIu64 ", found '%s'",
                             row->name, UINT64_MAX, value);
        }
    } else {
        long number = strtol(value, &end, 10);
        if (end == value || *end != '\0' || number < row->lowest || number > row->highest) {
            return fault_set(fault, "--%s: expected a whole number from %d to %d, found '%s'",
                             row->name, row->lowest, row->highest, value);
        }
        *row->number = (int)number;
    }
    if (row->given != NULL) {
        *row->given = true;
    }
    return true;
}

static bool take_option(struct parse *parse, int code, const char *argument, struct fault *fault)
{
    if (code == 'h') {
        parse->help = true;
        return true;
    }
    if (code < FIRST_ROW) {
        return fault_set(fault, code == ':' ? "%s needs a value" : "unknown option %s", argument);
    }
    const struct option_row *row = &parse->rows[code - FIRST_ROW];
    if (row->text == &parse->override) {
        parse->overrides[parse->override_count++] = optarg;
    }
    return take_value(row, optarg, fault);
}

static bool take_arguments(struct parse *parse, int argc, char **argv, struct fault *fault)
{
    struct option *table = memory_new_array((size_t)parse->row_count + 1, sizeof *table);
    for (int i = 0; i < parse->row_count; i++) {
        int argument = parse->rows[i].flag != NULL ? no_argument : required_argument;
        table[i] = (struct option){parse->rows[i].name, argument, NULL, FIRST_ROW + i};
    }
    bool sound = true;
    int code;
    while (sound && (code = getopt_long(argc, argv, ":h", table, NULL)) != -1) {
        sound = take_option(parse, code, argv[optind - 1], fault);
    }
    free(table);
    if (sound && optind < argc && operand_of(parse) != NULL) {
        sound = take_value(operand_of(parse), argv[optind++], fault);
    }
    return sound && (optind == argc || fault_set(fault, "unexpected argument '%s'", argv[optind]));
}

static bool load_config(const struct parse *parse, struct config *config, struct fault *fault)
{
    struct path path =
        parse->config_path != NULL ? path_join("", parse->config_path) : locate_config();
    config_start(config);
    bool sound = config_read(config, path.text, fault);
    for (int i = 0; sound && i < parse->override_count; i++) {
        sound = config_override(config, parse->overrides[i], fault);
    }
    if (!sound || !config_check(config, fault)) {
        config_release(config);
        return false;
    }
    if (config->content_dir[0] == '\0') {
        free(config->content_dir);
        config->content_dir = memory_copy_string(locate_content(path.text).text);
    }
    return true;
}

static void gather_rows(struct parse *parse)
{
    const struct option_row common[COMMON_ROWS] = {
        {"config", "FILE", "the config file (default: etc/roguehold.conf)",
         .text = &parse->config_path},
        {"set", "SECTION.KEY=VALUE", "overrides a setting; may be repeated",
         .text = &parse->override},
        {"help", NULL, "shows this help", .flag = &parse->help},
    };
    int own = parse->usage->row_count;
    parse->row_count = own + COMMON_ROWS;
    parse->rows = memory_new_array((size_t)parse->row_count, sizeof *parse->rows);
    for (int i = 0; i < parse->row_count; i++) {
        parse->rows[i] = i < own ? parse->usage->rows[i] : common[i - own];
    }
}

bool options_read(const struct usage *usage, int argc, char **argv, struct config *config,
                  enum status *status)
{
    struct parse parse = {.usage = usage,
                          .overrides = memory_new_array((size_t)argc, sizeof(char *))};
    gather_rows(&parse);

    struct fault fault;
    *status = STATUS_DONE;
    if (!take_arguments(&parse, argc, argv, &fault)) {
        *status = options_fail(STATUS_USAGE, "%s\nTry 'roguehold %s --help'.", fault.text,
                               usage->command);
    } else if (parse.help) {
        print_help(&parse);
    } else if (!load_config(&parse, config, &fault)) {
        *status = options_fail(STATUS_FAILED, "%s", fault.text);
    }
    free(parse.rows);
    free(parse.overrides);
    return *status == STATUS_DONE && !parse.help;
}
