/* Writes Prometheus's text format. Names, labels and help are the program's own, never a peer's. */
#ifndef ROGUEHOLD_VIEW_PROTOCOL_PROMETHEUS_H
#define ROGUEHOLD_VIEW_PROTOCOL_PROMETHEUS_H

#include "roguehold/base/buffer.h"
#include "roguehold/base/histogram.h"

#define PROMETHEUS_TYPE "text/plain; version=0.0.4; charset=utf-8"

/* Starts zeroed. The owner releases `text`. */
struct prometheus {
    struct buffer text;
    const char *family;
};

/* Begins a family of samples: a counter if the name ends in "_total", and otherwise a gauge. */
void prometheus_family(struct prometheus *out, const char *name, const char *help);

/* A sample of that family, with one label or two. */
void prometheus_sample(struct prometheus *out, const char *label, const char *is, int64_t value);
void prometheus_sample_by(struct prometheus *out, const char *label, const char *is,
                          const char *second_label, const char *second_is, int64_t value);

/* Whole families with no labels. A negative value is unknown, and the family is left out. */
void prometheus_number(struct prometheus *out, const char *name, const char *help, int64_t value);
void prometheus_seconds(struct prometheus *out, const char *name, const char *help, int64_t us);
void prometheus_histogram(struct prometheus *out, const char *name, const char *help,
                          const struct histogram *histogram);

#endif
