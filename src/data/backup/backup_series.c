/* The names are the only record of a series, so it outlasts a restart and a restore. */
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "backup_private.h"
#include "roguehold/base/log.h"

struct survey {
    const struct backup_series *series;
    int64_t now;
    int64_t latest;
    int count;
    int surplus; /* how many of the oldest are to go */
    bool clears_drafts;
};

/* What follows ".db" in a name of the series, whose time is then set; NULL for any other name. */
static const char *read_name(const char *prefix, const char *name, int64_t *time)
{
    struct tm parts = {0};
    const char *rest = strncmp(name, prefix, strlen(prefix)) == 0
                           ? strptime(name + strlen(prefix), "%Y%m%dT%H%M%SZ.db", &parts)
                           : NULL;
    *time = timegm(&parts);
    return rest;
}

/* Names come in order, which is that of time. */
static bool visit(void *context, const char *directory, const char *name, struct fault *fault)
{
    (void)fault;
    struct survey *survey = context;
    int64_t time;
    const char *rest = read_name(survey->series->prefix, name, &time);
    if (rest == NULL) {
        return true;
    }
    bool goes = survey->clears_drafts && strstr(rest, BACKUP_DRAFT_MARK) == rest;
    if (rest[0] == '\0' && time <= survey->now) {
        survey->latest = time;
        goes = survey->count++ < survey->surplus;
    }
    struct path path = path_join(directory, name);
    if (goes && unlink(path.text) != 0) {
        log_warn("old backup not deleted file=%s cause=%s", log_quote(path.text).text,
                 log_quote(strerror(errno)).text);
    }
    return true;
}

static struct survey look_over(struct survey survey)
{
    document_each(survey.series->directory.text, visit, &survey, &(struct fault){""});
    return survey;
}

int64_t backup_series_latest(const struct backup_series *series, int64_t now)
{
    return look_over((struct survey){.series = series, .now = now}).latest;
}

bool backup_series_add(const struct backup_series *series, struct backup_order order, int64_t now,
                       struct path *path, struct backup_facts *facts, struct fault *fault)
{
    const char *directory = series->directory.text;
    if (mkdir(directory, S_IRWXU) != 0 && errno != EEXIST) {
        return fault_set(fault, "%s: cannot create: %s", directory, strerror(errno));
    }
    struct survey survey = {.series = series, .now = now, .clears_drafts = true};
    look_over(survey);

    char name[128];
    snprintf(name, sizeof name, "%s%s.db", series->prefix, backup_date(now).text);
    *path = path_join(directory, name);
    order.path = path->text;
    order.may_replace = true; /* one of the same second */
    if (!backup_take(&order, facts, fault)) {
        return false;
    }
    survey.surplus = look_over(survey).count - series->keep;
    look_over(survey);
    return true;
}
