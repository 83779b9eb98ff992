/* What the kernel says about this process. */
#ifndef ROGUEHOLD_BASE_PROCESS_H
#define ROGUEHOLD_BASE_PROCESS_H

#include <stdint.h>

/* Each is -1 if it could not be read, as when no descriptor is left to read it with. */
struct process_usage {
    int64_t cpu_us;
    int64_t virtual_bytes, resident_bytes;
    int64_t open_files, most_files;
};

/* It takes time for each open file, so it is for a worker. */
struct process_usage process_usage(void);

#endif
