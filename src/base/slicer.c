#include "roguehold/base/slicer.h"

void slicer_expect(struct slicer *slicer, int64_t due_ms)
{
    *slicer = (struct slicer){true, due_ms};
}

int slicer_take(struct slicer *slicer, int64_t now_ms)
{
    int64_t late_ms = slicer->has_work && now_ms > slicer->due_ms ? now_ms - slicer->due_ms : 0;
    int64_t slices = 1 + late_ms / SLICER_EVERY_MS;
    slicer->has_work = false;
    return slices < SLICER_MOST ? (int)slices : SLICER_MOST;
}
