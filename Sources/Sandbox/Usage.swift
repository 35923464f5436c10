import LessonPlatform
import SandboxLauncher

/// What a running process uses right now.
struct Usage {
    private(set) var memoryBytes: Int = 0
    private(set) var threads: Int = 0
    /// Whether a thread is running, or would be if it had a core or its data from the disk.
    private(set) var isBusy: Bool = false
    private(set) var cpuSeconds: Double = 0
    /// The size of files that it has deleted and still holds open.
    private(set) var unlinkedBytes: Int = 0

    init(of process: pid_t) {
        #if os(macOS)
            let sample = launch_sample_usage(process)
            memoryBytes = Int(sample.memory_bytes)
            threads = Int(sample.threads)
            isBusy = sample.running_threads > 0
            cpuSeconds = Double(sample.cpu_nanoseconds) / 1e9
        #else
            var clock: clockid_t = 0
            var time = timespec()
            if clock_getcpuclockid(process, &clock) == 0, clock_gettime(clock, &time) == 0 {
                cpuSeconds = Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
            }
            let tasks = (try? Files.names(in: "/proc/\(process)/task")) ?? []
            threads = tasks.count
            isBusy = tasks.contains { Self.isBusy(thread: "/proc/\(process)/task/\($0)") }
            // A main thread that has exited shows no memory, so any live thread is asked.
            for folder in tasks.lazy.map({ "/proc/\(process)/task/\($0)" }) {
                let bytes = (try? Files.read(folder + "/statm", limit: 4096)) ?? []
                let fields = String(decoding: bytes, as: UTF8.self).split(separator: " ")
                let pages = fields.compactMap { Int($0) }
                guard pages.count > 2, pages[0] > 0 else { continue }
                // Resident, less what is shared with files such as the libraries.
                memoryBytes = (pages[1] - pages[2]) * Int(getpagesize())
                for name in (try? Files.names(in: folder + "/fd")) ?? [] {
                    var status = stat()
                    if stat("\(folder)/fd/\(name)", &status) == 0, status.st_nlink == 0 {
                        unlinkedBytes += Int(status.st_blocks) * 512
                    }
                }
                break
            }
        #endif
    }

    #if !os(macOS)
        private static func isBusy(thread folder: String) -> Bool {
            // The state follows the thread's name, which is in brackets and may hold anything.
            guard let bytes = try? Files.read(folder + "/stat", limit: 4096),
                let nameEnd = bytes.lastIndex(of: UInt8(ascii: ")")),
                let state = bytes[nameEnd...].dropFirst(2).first
            else { return false }
            return "RD".utf8.contains(state)
        }
    #endif
}
