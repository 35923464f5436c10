#ifdef __linux__
#define _GNU_SOURCE
#include "confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// The kernel's numbers, spelt out because the headers of a build machine may be older than a user's kernel.
enum { create_ruleset = 444, add_rule = 445, restrict_self = 446, ask_version = 1, path_beneath = 1 };
enum {
    may_execute = 1 << 0, may_write = 1 << 1, may_read = 1 << 2, may_list = 1 << 3, may_remove_folder = 1 << 4,
    may_remove_file = 1 << 5, may_make_folder = 1 << 7, may_make_file = 1 << 8, may_move = 1 << 13,
    may_truncate = 1 << 14, may_control_device = 1 << 15, first_version_rights = (1 << 13) - 1,
};
enum { tcp_bind_and_connect = 3, scope_sockets_and_signals = 3 };

struct ruleset { uint64_t files, network, scopes; };
struct __attribute__((packed)) path_rule { uint64_t rights; int32_t descriptor; };

int launch_landlock_abi(void) {
#if defined(__x86_64__) || defined(__aarch64__)
    long version = syscall(create_ruleset, NULL, 0, ask_version);
    return version > 0 && prctl(PR_GET_SECCOMP) >= 0 ? (int)version : 0;
#else
    return 0;
#endif
}

// Root keeps its user id, so that it can still reach a toolchain in its home, but loses all that makes it root.
bool drop_privileges(void) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[2] = {{0, 0, 0}, {0, 0, 0}};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

static bool allow(int ruleset, const char *path, uint64_t rights) {
    int descriptor = open(path, O_PATH | O_CLOEXEC);
    // Systems differ in what they have, and what is not there needs no rule.
    if (descriptor < 0) return errno == ENOENT || errno == ENOTDIR || errno == EACCES;
    struct stat status;
    if (fstat(descriptor, &status) != 0) return false;
    if (!S_ISDIR(status.st_mode)) rights &= may_execute | may_write | may_read | may_truncate;
    struct path_rule rule = {rights, descriptor};
    bool added = syscall(add_rule, ruleset, path_beneath, &rule, 0) == 0;
    close(descriptor);
    return added;
}

bool restrict_files(const launch_request *request) {
    int abi = request->landlock_abi;
    struct ruleset handled = {
        .files = first_version_rights | (abi >= 2 ? may_move : 0) | (abi >= 3 ? may_truncate : 0)
            | (abi >= 5 ? may_control_device : 0),
        .network = abi >= 4 ? tcp_bind_and_connect : 0,
        .scopes = abi >= 6 ? scope_sockets_and_signals : 0,
    };
    int ruleset = (int)syscall(create_ruleset, &handled, sizeof handled, 0);
    if (ruleset < 0) return false;

    // No symbolic links, pipes or devices: whoever measures and removes the folder meets only files and folders.
    uint64_t scratch = handled.files & (may_read | may_list | may_write | may_truncate | may_move | may_make_file
        | may_make_folder | may_remove_file | may_remove_folder);
    // Dispatch reads the process's own entry in /proc. The rest of /proc would show other processes.
    bool allowed = allow(ruleset, "/proc/self", may_read | may_list) && allow(ruleset, "/dev/null", scratch)
        && allow(ruleset, "/dev/urandom", may_read);
    for (char *const *path = request->readable; allowed && *path; path++) {
        allowed = allow(ruleset, *path, may_read | may_list | may_execute);
    }
    allowed = allowed && allow(ruleset, request->folder, scratch);
    return allowed && syscall(restrict_self, ruleset, 0) == 0 && close(ruleset) == 0;
}
#endif
