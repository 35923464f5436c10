#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// The process's environment, and the user's folders that follow from it.
package enum Environment {
    /// A variable's value. An empty one counts as unset.
    package static subscript(name: String) -> String? {
        getenv(name).map { String(cString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
    }

    /// Every variable, as `NAME=value`.
    package static var assignments: [String] { ProcessInfo.processInfo.environment.map { "\($0.key)=\($0.value)" } }

    package static var dataFolder: String? {
        folder("XDG_DATA_HOME", linux: ".local/share", macOS: "Library/Application Support")
    }

    package static var cacheFolder: String? { folder("XDG_CACHE_HOME", linux: ".cache", macOS: "Library/Caches") }

    /// In milliseconds since 1970.
    package static var now: Int { Int(Date().timeIntervalSince1970 * 1000) }

    package static var processorCount: Int { max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN))) }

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
