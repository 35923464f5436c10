import Testing

@testable import LessonPlatform

@Suite struct ProcessorLimitsTests {
    /// What a machine with 64 processors and these files can use.
    private func usable(_ files: [String: String]) -> Int {
        ProcessorLimits { files[$0] }.usable(of: 64)
    }

    @Test func withoutLimitsEveryProcessorIsUsed() {
        #expect(usable([:]) == 64)
    }

    @Test(arguments: [
        ("1", 1), ("f0", 4), ("00000003,80000001", 4), ("ffffffff,ffffffff,ffffffff", 64), ("", 64),
    ])
    func affinityLimits(mask: String, count: Int) {
        let status = "Name:\tlesson\nCpus_allowed:\t\(mask)\nCpus_allowed_list:\t0-1\n"
        #expect(usable(["/proc/self/status": status]) == count)
    }

    @Test(arguments: [
        ("200000 100000\n", 2), ("150000 100000\n", 2), ("1000 100000\n", 1), ("max 100000\n", 64),
        ("9223372036854775807 1\n", 64), ("100000 0\n", 64), ("100000\n", 64), ("", 64),
    ])
    func aVersion2QuotaLimits(text: String, count: Int) {
        #expect(usable(["/proc/self/cgroup": "0::/\n", "/sys/fs/cgroup/cpu.max": text]) == count)
    }

    @Test func theTightestGroupAboveTheProcessLimits() {
        let files = [
            "/proc/self/cgroup": "0::/ci/job:7/step\n",
            "/sys/fs/cgroup/ci/cpu.max": "800000 100000\n",
            "/sys/fs/cgroup/ci/job:7/cpu.max": "300000 100000\n",
            "/sys/fs/cgroup/ci/job:7/step/cpu.max": "max 100000\n",
            "/sys/fs/cgroup/ci/other/cpu.max": "100000 100000\n",
        ]
        #expect(usable(files) == 3)
    }

    @Test(arguments: ["/sys/fs/cgroup/cpu/docker/1f3a", "/sys/fs/cgroup/cpu"], [250_000, -1])
    func aVersion1QuotaLimits(folder: String, quota: Int) {
        let files = [
            "/proc/self/cgroup": "5:cpuset:/other\n4:cpu,cpuacct:/docker/1f3a\n0::/\n",
            "/sys/fs/cgroup/cpu/other/cpu.cfs_quota_us": "100000\n",
            "/sys/fs/cgroup/cpu/other/cpu.cfs_period_us": "100000\n",
            folder + "/cpu.cfs_quota_us": "\(quota)\n",
            folder + "/cpu.cfs_period_us": "100000\n",
        ]
        #expect(usable(files) == (quota < 0 ? 64 : 3))
    }

    @Test func aGroupThatDoesNotHoldTheProcessIsNoLimit() {
        let files = [
            "/proc/self/cgroup": "0::/../elsewhere\n", "/sys/fs/cgroup/cpu.max": "100000 100000\n",
        ]
        #expect(usable(files) == 64)
    }

    @Test(arguments: [("3", 2), ("ff", 4)])
    func theLowerOfAffinityAndQuotaLimits(mask: String, count: Int) {
        let files = [
            "/proc/self/status": "Cpus_allowed:\t\(mask)\n",
            "/proc/self/cgroup": "0::/\n",
            "/sys/fs/cgroup/cpu.max": "400000 100000\n",
        ]
        #expect(usable(files) == count)
    }
}
