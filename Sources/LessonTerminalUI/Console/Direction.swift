import LessonPlatform
import LessonRendering

/// Who puts right-to-left text in order: the terminal, or we. The raw values are those of `--bidi`.
package enum Direction: String, CaseIterable, Sendable {
    case auto, logical, visual

    /// The first version of VTE that can be told to leave the order to us.
    private static let firstObedientVTE: Int = 5800
    /// Each is set by a terminal that never reorders text.
    private static let plainTerminalVariables: [String] = [
        "XTERM_VERSION", "ALACRITTY_WINDOW_ID", "WT_SESSION",
    ]

    /// VTE reorders text, but passes over the marks that keep code whole, so we do the job for it.
    static var isVTE: Bool {
        let version = Environment["VTE_VERSION"].flatMap { Int($0) } ?? 0
        return version >= firstObedientVTE && !isMultiplexed
    }

    static var isMLTerm: Bool { Environment["MLTERM"] != nil && !isMultiplexed }

    private static var neverReorders: Bool {
        !isMultiplexed && plainTerminalVariables.contains { Environment[$0] != nil }
    }

    /// Under tmux, the variables are those of whichever terminal started it.
    private static var isMultiplexed: Bool {
        Environment["TMUX"] != nil || Environment["STY"] != nil
    }

    init(_ order: Display.Order) {
        switch order {
        case .logical: self = .logical
        case .visual: self = .visual
        }
    }

    func order(onTerminal isTerminal: Bool) -> Display.Order {
        switch self {
        case .logical: .logical
        case .visual: .visual
        case .auto: isTerminal && (Self.isVTE || Self.neverReorders) ? .visual : .logical
        }
    }
}
