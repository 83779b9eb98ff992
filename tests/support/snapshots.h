/* What the tests of a run's JSON form share. */
#ifndef ROGUEHOLD_TESTS_SNAPSHOTS_H
#define ROGUEHOLD_TESTS_SNAPSHOTS_H

#include "support/scene.h"

/* Replaces the run with what is read back from its snapshot. */
void snapshots_save_and_load(struct scene *scene);

void snapshots_assert_same_run(const struct scene *a, const struct scene *b);

/* With the value at `path` set as by leaves_set(), the snapshot is refused and changes nothing. */
void snapshots_assert_refused(struct scene *scene, const char *path, const char *value,
                              const char *cause);

#endif
