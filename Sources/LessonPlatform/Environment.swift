#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The process's environment, and the user's folders that follow from it.
package enum Environment {
    /// A variable's value. An empty one counts as unset.
    package static subscript(name: String) -> String? {
        guard let stored = getenv(name) else { return nil }
        let value = String(system: stored)
        return value.isEmpty ? nil : value
    }

    /// Every variable, as `NAME=value`.
    package static var assignments: [String] {
        ProcessInfo.processInfo.environment.map { "\($0.key)=\($0.value)" }
    }

    /// Where progress and preferences are kept, if the user has a home.
    package static var dataFolder: String? {
        folder("XDG_DATA_HOME", linux: ".local/share", macOS: "Library/Application Support")
    }

    /// Where what can be made again is kept, if the user has a home.
    package static var cacheFolder: String? {
        folder("XDG_CACHE_HOME", linux: ".cache", macOS: "Library/Caches")
    }

    /// In milliseconds since 1970.
    package static var now: Int { Int(Date().timeIntervalSince1970 * 1000) }

    /// How many processors this process can keep busy.
    package static let processorCount: Int = {
        let online = sysconf(Int32(_SC_NPROCESSORS_ONLN))
        #if os(Linux)
            return ProcessorLimits.system.usable(of: online)
        #else
            return max(online, 1)
        #endif
    }()

    private static func folder(_ variable: String, linux: String, macOS: String) -> String? {
        // The XDG specification says to ignore a relative path.
        if let base = self[variable], base.isAbsolutePath { return base.appendingPath("lesson") }
        #if os(macOS)
            return self["HOME"]?.appendingPath(macOS).appendingPath("lesson")
        #else
            return self["HOME"]?.appendingPath(linux).appendingPath("lesson")
        #endif
    }
}
