#pragma once

#include "SandboxLauncher.h"

// Each returns false with errno set. They run after fork, so they must not allocate or lock.
bool drop_privileges(void);
bool restrict_files(const launch_request *request);
bool restrict_system_calls(const launch_request *request);
