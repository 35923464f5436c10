import LessonPlatform
import SandboxLauncher

/// What a running process uses right now.
struct Usage {
    private(set) var memoryBytes: Int = 0
    private(set) var threads: Int = 0

    private(set) var cpuSeconds: Double = 0
    /// The size of files that it has deleted and still holds open.
    private(set) var unlinkedBytes: Int = 0

    init(of process: pid_t) {
        #if os(macOS)
            let sample: launch_usage = launch_sample_usage(process)
            (memoryBytes, threads) = (Int(sample.memory_bytes), Int(sample.threads))
            cpuSeconds = Double(sample.cpu_nanoseconds) / 1e9
        #else
            var (clock, time): (clockid_t, timespec) = (0, timespec())
            if clock_getcpuclockid(process, &clock) == 0, clock_gettime(clock, &time) == 0 {
                cpuSeconds = Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
            }
            let tasks: [String] = (try? Files.names(in: "/proc/\(process)/task")) ?? []
            threads = tasks.count
            // A main thread that has exited shows no memory, so any live thread is asked.
            for folder in tasks.lazy.map({ "/proc/\(process)/task/\($0)" }) {
                let pages: [Int] = ((try? Files.read(folder + "/statm", limit: 4096)) ?? []).split(separator: 0x20)
                    .compactMap { Int(String(decoding: $0, as: UTF8.self)) }
                guard pages.count > 2, pages[0] > 0 else { continue }
                // Resident, less what is shared with files such as the libraries.
                memoryBytes = (pages[1] - pages[2]) * Int(getpagesize())
                for name in (try? Files.names(in: folder + "/fd")) ?? [] {
                    var status: stat = stat()
                    if stat("\(folder)/fd/\(name)", &status) == 0, status.st_nlink == 0 {
                        unlinkedBytes += Int(status.st_blocks) * 512
                    }
                }
                break
            }
        #endif
    }
}
