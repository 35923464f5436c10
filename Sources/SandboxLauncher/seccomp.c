#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#define _GNU_SOURCE
#include "confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

// What is not listed is refused, which covers all that Landlock does not, on any kernel: sockets, modes and owners,
// truncation by path, other processes, and memory that no limit counts.
static const int harmless[] = {
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close, SYS_dup, SYS_dup3,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_readlinkat, SYS_getdents64,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_sendfile, SYS_umask, SYS_pipe2, SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
    SYS_msync, SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_membarrier, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_sched_get_priority_max, SYS_sched_get_priority_min, SYS_getcpu, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4,
    SYS_restart_syscall, SYS_setitimer, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrlimit, SYS_getrandom,
    SYS_uname, SYS_sysinfo, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getgroups, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group,
#ifdef __x86_64__
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_creat, SYS_dup2,
    SYS_pipe, SYS_poll, SYS_select, SYS_pause, SYS_alarm, SYS_time, SYS_epoll_create, SYS_epoll_wait, SYS_arch_prctl,
#endif
};
// Not F_SETOWN and its kin, which make the kernel signal another process.
static const unsigned harmless_fcntls[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK};
static const unsigned harmless_ioctls[] = {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX};
static const unsigned harmless_prctls[] = {PR_SET_NAME, PR_GET_NAME};

#define COUNT(list) (sizeof list / sizeof list[0])
#define REFUSE(error) (SECCOMP_RET_ERRNO | (error))

// From this number on, every call has an older one that the C library falls back on.
enum { first_modern_call = 424, map_shared_bits = MAP_SHARED | MAP_ANONYMOUS };

typedef struct {
    struct sock_filter code[512];
    unsigned short length;
} filter;

static void emit(filter *f, unsigned short code, unsigned value, unsigned char when_true, unsigned char when_false) {
    f->code[f->length++] = (struct sock_filter){code, when_true, when_false, value};
}

static void load(filter *f, unsigned offset) { emit(f, BPF_LD | BPF_W | BPF_ABS, offset, 0, 0); }
static void decide(filter *f, unsigned action) { emit(f, BPF_RET | BPF_K, action, 0, 0); }

static void decide_if_equal(filter *f, unsigned value, unsigned action) {
    emit(f, BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1);
    decide(f, action);
}

// Takes `action` for `call` if the masked low half of an argument equals `value`, and otherwise goes on.
static void decide_on_argument(filter *f, int call, int argument, unsigned mask, unsigned value, unsigned action) {
    emit(f, BPF_JMP | BPF_JEQ | BPF_K, (unsigned)call, 0, 5);
    load(f, offsetof(struct seccomp_data, args) + 8 * (unsigned)argument);
    emit(f, BPF_ALU | BPF_AND | BPF_K, mask, 0, 0);
    decide_if_equal(f, value, action);
    load(f, offsetof(struct seccomp_data, nr));
}

static void allow_values(filter *f, int call, int argument, const unsigned *values, size_t count) {
    for (size_t index = 0; index < count; index++) {
        decide_on_argument(f, call, argument, ~0U, values[index], SECCOMP_RET_ALLOW);
    }
}

// Before its third version, Landlock lets a read-only open empty a file.
static void allow_open(filter *f, int call, int flags) {
    decide_on_argument(f, call, flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC, REFUSE(EACCES));
    decide_on_argument(f, call, flags, O_ACCMODE, O_ACCMODE, REFUSE(EACCES));
    decide_if_equal(f, (unsigned)call, SECCOMP_RET_ALLOW);
}

bool restrict_system_calls(const launch_request *request) {
    filter storage = {.length = 0}, *f = &storage;
    load(f, offsetof(struct seccomp_data, arch));
#ifdef __x86_64__
    emit(f, BPF_JMP | BPF_JEQ | BPF_K, AUDIT_ARCH_X86_64, 1, 0);
#else
    emit(f, BPF_JMP | BPF_JEQ | BPF_K, AUDIT_ARCH_AARCH64, 1, 0);
#endif
    decide(f, SECCOMP_RET_KILL_PROCESS);
    load(f, offsetof(struct seccomp_data, nr));

    decide_on_argument(f, SYS_mmap, 3, map_shared_bits, map_shared_bits, REFUSE(ENOMEM));
    decide_on_argument(f, SYS_mmap, 3, MAP_GROWSDOWN, MAP_GROWSDOWN, REFUSE(ENOMEM));
    decide_if_equal(f, SYS_mmap, SECCOMP_RET_ALLOW);
    allow_open(f, SYS_openat, 2);
#ifdef __x86_64__
    allow_open(f, SYS_open, 1);
#endif
    for (size_t index = 0; index < COUNT(harmless); index++) decide_if_equal(f, (unsigned)harmless[index], SECCOMP_RET_ALLOW);
    allow_values(f, SYS_fcntl, 1, harmless_fcntls, COUNT(harmless_fcntls));
    // SQLite locks its file. A process never stands in its own way, so such a lock can be granted without being taken.
    decide_on_argument(f, SYS_fcntl, 1, ~0U, F_SETLK, REFUSE(0));
    allow_values(f, SYS_ioctl, 1, harmless_ioctls, COUNT(harmless_ioctls));
    allow_values(f, SYS_prctl, 0, harmless_prctls, COUNT(harmless_prctls));
    // With this error, Python copies a file byte by byte instead of giving up.
    decide_on_argument(f, SYS_ioctl, 1, ~0U, FICLONE, REFUSE(EOPNOTSUPP));
    decide_if_equal(f, SYS_ioctl, REFUSE(ENOTTY));

    unsigned itself[] = {(unsigned)getpid(), 0};
    allow_values(f, SYS_kill, 0, itself, 2);
    allow_values(f, SYS_tgkill, 0, itself, 1);
    allow_values(f, SYS_prlimit64, 0, itself, 2);

    unsigned escapes = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    decide_on_argument(f, SYS_clone, 0, escapes | CLONE_THREAD, CLONE_THREAD, SECCOMP_RET_ALLOW);
    if (request->allows_children) {
        decide_on_argument(f, SYS_clone, 0, escapes, 0, SECCOMP_RET_ALLOW);
#ifdef __x86_64__
        decide_if_equal(f, SYS_vfork, SECCOMP_RET_ALLOW);
#endif
        // These report success and do nothing, so that one kill of the group reaches every child.
        decide_if_equal(f, SYS_setpgid, REFUSE(0));
        decide_if_equal(f, SYS_setsid, REFUSE(0));
    }

    emit(f, BPF_JMP | BPF_JGE | BPF_K, first_modern_call, 0, 1);
    decide(f, REFUSE(ENOSYS));
    decide(f, REFUSE(EPERM));
    struct sock_fprog program = {f->length, f->code};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}
#elif defined(__linux__)
#include "confine.h"

#include <errno.h>

// Other processors lack some of the calls above. launch_landlock_abi reports no sandbox for them.
bool restrict_system_calls(const launch_request *request) {
    (void)request;
    errno = ENOSYS;
    return false;
}
#endif
