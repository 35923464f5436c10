/// What Linux lets this process use of the machine's processors, as in a container or a CI job.
struct ProcessorLimits {
    /// The text of a file under `/proc` or `/sys`, or `nil` if there is none.
    let read: (_ path: String) -> String?

    static var system: ProcessorLimits {
        ProcessorLimits { path in
            guard let bytes = try? Files.read(path, limit: 1 << 20) else { return nil }
            return String(decoding: bytes, as: UTF8.self)
        }
    }

    /// How many of the `online` processors can be kept busy: at least one.
    func usable(of online: Int) -> Int {
        var count = min(online, affinity ?? online)
        for quota in quotas { count = min(count, quota) }
        return max(count, 1)
    }

    /// How many processors the scheduler may choose from.
    ///
    /// It is read from a file because Swift cannot import `sched_getaffinity` from glibc.
    private var affinity: Int? {
        let label = "Cpus_allowed:"
        guard let line = lines(of: "/proc/self/status").first(where: { $0.hasPrefix(label) })
        else { return nil }
        // A mask in hexadecimal, with a comma after every eight digits.
        let digits = line.dropFirst(label.count).compactMap(\.hexDigitValue)
        let count = digits.reduce(0) { $0 + $1.nonzeroBitCount }
        return count > 0 ? count : nil
    }

    /// The quota of each control group that holds the process, in processors.
    private var quotas: [Int] {
        lines(of: "/proc/self/cgroup").flatMap { line -> [Int] in
            // Such as `4:cpu,cpuacct:/docker/1f3a`. Version 2 names no controllers.
            let fields = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3 else { return [] }
            let controllers = fields[1].split(separator: ",")
            let group = String(fields[2])
            if controllers.isEmpty {
                return Self.folders(of: group, under: "/sys/fs/cgroup").compactMap(version2Quota)
            }
            guard controllers.contains("cpu") else { return [] }
            return Self.folders(of: group, under: "/sys/fs/cgroup/cpu").compactMap(version1Quota)
        }
    }

    /// The folders of a group and of all above it, whose quotas bind it too.
    ///
    /// A container may see its own group as the root, and then the other folders are absent.
    private static func folders(of group: String, under root: String) -> [String] {
        let names = group.pathComponents
        // The group is outside the part of the tree that this process sees.
        guard !names.contains("..") else { return [] }
        return (0...names.count).map { depth in
            ([root] + names.prefix(depth)).joined(separator: "/")
        }
    }

    /// The file holds a quota and a period, and the quota is `max` where there is none.
    private func version2Quota(in folder: String) -> Int? {
        let numbers = words(of: folder + "/cpu.max")
        guard numbers.count == 2 else { return nil }
        return Self.processors(quota: numbers[0], period: numbers[1])
    }

    /// The quota is -1 where there is none.
    private func version1Quota(in folder: String) -> Int? {
        guard let quota = words(of: folder + "/cpu.cfs_quota_us").first,
            let period = words(of: folder + "/cpu.cfs_period_us").first
        else { return nil }
        return Self.processors(quota: quota, period: period)
    }

    /// Rounded up, since it takes two threads to use one processor and a half.
    private static func processors(quota: Substring, period: Substring) -> Int? {
        guard let quota = Int(quota), let period = Int(period), quota > 0, period > 0 else {
            return nil
        }
        return (quota - 1) / period + 1
    }

    /// Split by bytes, which is faster than by `Character`: this runs whenever a check starts.
    private func lines(of path: String) -> [Substring] {
        (read(path) ?? "").utf8.split(separator: UInt8(ascii: "\n")).map(Substring.init)
    }

    private func words(of path: String) -> [Substring] {
        (read(path) ?? "").split(whereSeparator: \.isWhitespace)
    }
}
