#define _GNU_SOURCE
#include "confine.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#else
#include <libproc.h>
#include <mach/mach_time.h>
#endif

enum { report_descriptor = launch_descriptor_count, open_file_limit = 256 };

static void close_from(int first) {
#ifdef SYS_close_range
    if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
#endif
    struct rlimit files;
    rlim_t end = getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < (1 << 20) ? files.rlim_cur : 1 << 20;
    for (rlim_t descriptor = (rlim_t)first; descriptor < end; descriptor++) close((int)descriptor);
}

_Noreturn static void fail(int report, launch_step step) {
    launch_result result = {.failed_step = step, .error = errno};
    _exit(write(report, &result, sizeof result) < 0 ? 126 : 127);
}

static bool lower_limit(int resource, uint64_t soft, uint64_t hard) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) return false;
    if (hard < limit.rlim_max) limit.rlim_max = hard;
    limit.rlim_cur = soft < limit.rlim_max ? soft : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

// Leaves exactly the request's descriptors, then the report's, open from 0 on.
static bool arrange_descriptors(const launch_request *request, int report) {
    int copies[launch_descriptor_count + 1];
    for (int index = 0; index <= report_descriptor; index++) {
        int source = index == report_descriptor ? report : request->descriptors[index];
        if ((copies[index] = fcntl(source, F_DUPFD, report_descriptor + 1)) < 0) return false;
    }
    for (int index = 0; index <= report_descriptor; index++) {
        if (dup2(copies[index], index) < 0) return false;
    }
    close_from(report_descriptor + 1);
    return fcntl(report_descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

_Noreturn static void become_program(const launch_request *request, int report, pid_t parent) {
    // A session of its own has no terminal to reach.
    setsid();
#ifdef __linux__
    // This covers the moment before the watchdog stands.
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (getppid() != parent) _exit(127);
    if (!arrange_descriptors(request, report)) fail(report, launch_step_descriptors);
    if (chdir(request->folder) != 0) fail(report_descriptor, launch_step_descriptors);
    umask(077);
    bool limited = lower_limit(RLIMIT_CORE, 0, 0) && lower_limit(RLIMIT_CPU, request->cpu_seconds, request->cpu_seconds + 1)
        && lower_limit(RLIMIT_FSIZE, request->file_bytes, request->file_bytes)
        && lower_limit(RLIMIT_NOFILE, open_file_limit, open_file_limit);
#ifdef __linux__
    limited = limited && lower_limit(RLIMIT_DATA, request->data_bytes, request->data_bytes)
        && lower_limit(RLIMIT_STACK, launch_stack_bytes, launch_stack_bytes * 8);
#endif
    if (!limited) fail(report_descriptor, launch_step_limits);
#ifdef __linux__
    if (request->landlock_abi > 0) {
        if (!drop_privileges()) fail(report_descriptor, launch_step_privileges);
        if (!restrict_files(request)) fail(report_descriptor, launch_step_landlock);
        if (!restrict_system_calls(request)) fail(report_descriptor, launch_step_seccomp);
    }
#endif
    for (int number = 1; number < NSIG; number++) signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execve(request->arguments[0], request->arguments, request->environment);
    fail(report_descriptor, launch_step_exec);
}

// Outlives a parent that is killed outright, with its whole process group, just long enough to kill the program.
_Noreturn static void become_watchdog(int lifeline, pid_t process) {
    setsid();
    dup2(lifeline, 0);
    close_from(1);
    char byte;
    while (read(0, &byte, 1) < 0 && errno == EINTR) {}
    kill(-process, SIGKILL);
    _exit(0);
}

static void reap(pid_t process) {
    if (process <= 0) return;
    kill(process, SIGKILL);
    while (waitpid(process, NULL, 0) < 0 && errno == EINTR) {}
}

launch_result launch_process(const launch_request *request) {
    int report[2];
    if (pipe(report) != 0) return (launch_result){.failed_step = launch_step_descriptors, .error = errno};
    fcntl(report[0], F_SETFD, FD_CLOEXEC);
    fcntl(report[1], F_SETFD, FD_CLOEXEC);

    // None of the parent's signal handlers may run in a child.
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    pid_t parent = getpid();
    launch_result result = {.process = fork()};
    if (result.process == 0) become_program(request, report[1], parent);
    if (result.process > 0 && (result.watchdog = fork()) == 0) become_watchdog(request->lifeline, result.process);
    launch_result failure = {.failed_step = launch_step_fork, .error = errno};
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    close(report[1]);

    ssize_t length = sizeof failure;
    if (result.watchdog > 0) {
        // A successful exec closes the pipe with nothing written.
        while ((length = read(report[0], &failure, sizeof failure)) < 0 && errno == EINTR) {}
    }
    close(report[0]);
    if (length == 0) return result;
    reap(result.watchdog);
    reap(result.process);
    return failure;
}

#ifdef __APPLE__
int launch_landlock_abi(void) { return 0; }

launch_usage launch_sample_usage(pid_t process) {
    struct proc_taskinfo info;
    if (proc_pidinfo(process, PROC_PIDTASKINFO, 0, &info, sizeof info) != sizeof info) return (launch_usage){0};
    mach_timebase_info_data_t tick;
    mach_timebase_info(&tick);
    uint64_t ticks = info.pti_total_user + info.pti_total_system;
    return (launch_usage){info.pti_resident_size, (uint64_t)info.pti_threadnum, (uint64_t)info.pti_numrunning,
        ticks * tick.numer / tick.denom};
}
#endif
