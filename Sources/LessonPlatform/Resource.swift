/// Something of which `ulimit` limits how much this process and its children get.
package enum Resource: Character, Sendable {
    // By the letter of `ulimit`'s flag.
    case stackBytes = "s"
    case cpuSeconds = "t"
    case fileBytes = "f"
    case dataBytes = "d"
    case addressBytes = "v"
    case processes = "u"
    case openFiles = "n"

    /// The limit as it stands.
    package var limit: Int { Int(clamping: limits.rlim_cur) }
    /// How far the limit can be raised.
    package var ceiling: Int { Int(clamping: limits.rlim_max) }

    /// Raises the limit to this, or as near as is allowed.
    package func raiseLimit(to wanted: Int) {
        var raised = limits
        raised.rlim_cur = max(raised.rlim_cur, min(rlim_t(wanted), raised.rlim_max))
        setrlimit(number, &raised)
    }

    private var limits: rlimit {
        var limits = rlimit(rlim_cur: .max, rlim_max: .max)
        getrlimit(number, &limits)
        return limits
    }

    private var number: Int32 {
        #if canImport(Darwin)
            let processLimit = RLIMIT_NPROC
        #else
            let processLimit = __RLIMIT_NPROC
        #endif
        let name =
            switch self {
            case .stackBytes: RLIMIT_STACK
            case .cpuSeconds: RLIMIT_CPU
            case .fileBytes: RLIMIT_FSIZE
            case .dataBytes: RLIMIT_DATA
            case .addressBytes: RLIMIT_AS
            case .processes: processLimit
            case .openFiles: RLIMIT_NOFILE
            }
        #if canImport(Darwin)
            return name
        #else
            return Int32(name.rawValue)
        #endif
    }
}
