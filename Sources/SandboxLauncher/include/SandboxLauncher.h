// Starts a confined process. This is C because Swift cannot run between fork and exec.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

// Standard input, output and error, and two channels for results.
enum { launch_descriptor_count = 5 };

// The stack of a program's main thread.
enum { launch_stack_bytes = 8 << 20 };

typedef enum {
    launch_step_fork = 1,
    launch_step_descriptors,
    launch_step_limits,
    launch_step_privileges,
    launch_step_landlock,
    launch_step_seccomp,
    launch_step_exec,
} launch_step;

typedef struct {
    // Each list ends with NULL. The program is `arguments[0]`, by absolute path.
    char *const *arguments;
    char *const *environment;
    char *const *readable;
    const char *folder;
    int descriptors[launch_descriptor_count];
    // The read end of a pipe. When its last writer is gone, the process and its group are killed.
    int lifeline;
    // 0 leaves Landlock and seccomp off.
    int landlock_abi;
    bool allows_children;
    uint64_t cpu_seconds;
    uint64_t data_bytes;
    uint64_t file_bytes;
} launch_request;

typedef struct {
    // Leads a session and a process group of its own.
    pid_t process;
    pid_t watchdog;
    // 0 on success.
    launch_step failed_step;
    int error;
} launch_result;

typedef struct {
    uint64_t memory_bytes;
    uint64_t threads;
    uint64_t running_threads;
    uint64_t cpu_nanoseconds;
} launch_usage;

launch_result launch_process(const launch_request *request);

// The kernel's Landlock version, or 0 without Landlock or seccomp.
int launch_landlock_abi(void);

#ifdef __APPLE__
launch_usage launch_sample_usage(pid_t process);
#endif
