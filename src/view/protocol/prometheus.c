#include "roguehold/view/protocol/prometheus.h"

#include <inttypes.h>
#include <string.h>

static double seconds(int64_t us)
{
    return (double)us / 1e6;
}

static void begin(struct prometheus *out, const char *name, const char *help, const char *type)
{
    out->family = name;
    buffer_add_format(&out->text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

void prometheus_family(struct prometheus *out, const char *name, const char *help)
{
    const char *suffix = strrchr(name, '_');
    begin(out, name, help, suffix != NULL && strcmp(suffix, "_total") == 0 ? "counter" : "gauge");
}

void prometheus_sample(struct prometheus *out, const char *label, const char *is, int64_t value)
{
    buffer_add_format(&out->text, "%s{%s=\"%s\"} %" PRId64 "\n", out->family, label, is, value);
}

void prometheus_sample_by(struct prometheus *out, const char *label, const char *is,
                          const char *second_label, const char *second_is, int64_t value)
{
    buffer_add_format(&out->text, "%s{%s=\"%s\",%s=\"%s\"} %" PRId64 "\n", out->family, label, is,
                      second_label, second_is, value);
}

void prometheus_number(struct prometheus *out, const char *name, const char *help, int64_t value)
{
    if (value >= 0) {
        prometheus_family(out, name, help);
        buffer_add_format(&out->text, "%s %" PRId64 "\n", name, value);
    }
}

void prometheus_seconds(struct prometheus *out, const char *name, const char *help, int64_t us)
{
    if (us >= 0) {
        prometheus_family(out, name, help);
        buffer_add_format(&out->text, "%s %.6f\n", name, seconds(us));
    }
}

void prometheus_histogram(struct prometheus *out, const char *name, const char *help,
                          const struct histogram *histogram)
{
    begin(out, name, help, "histogram");
    int64_t count = 0;
    for (int i = 0; i < HISTOGRAM_BOUNDS; i++) {
        count += histogram->counts[i];
        buffer_add_format(&out->text, "%s_bucket{le=\"%g\"} %" PRId64 "\n", name,
                          seconds(histogram_bounds_us[i]), count);
    }
    count += histogram->counts[HISTOGRAM_BOUNDS];
    buffer_add_format(&out->text, "%s_bucket{le=\"+Inf\"} %" PRId64 "\n", name, count);
    buffer_add_format(&out->text, "%s_sum %.6f\n", name, seconds(histogram->sum_us));
    buffer_add_format(&out->text, "%s_count %" PRId64 "\n", name, count);
}
