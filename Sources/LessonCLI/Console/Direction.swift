import LessonPlatform
import LessonText

/// `--bidi`, and what `auto` makes of the terminal.
enum Direction: String, CaseIterable {
    case auto, logical, visual

    /// VTE reorders text, but passes over the marks that keep code whole. It can be told to leave the job to us.
    static var isVTE: Bool { Environment["VTE_VERSION"].flatMap { Int($0) } ?? 0 >= 5800 && !isMultiplexed }

    /// Under tmux, the variables are those of whichever terminal started it.
    private static var isMultiplexed: Bool { Environment["TMUX"] != nil || Environment["STY"] != nil }

    func order(onTerminal isTerminal: Bool) -> Display.Order {
        guard self == .auto else { return self == .visual ? .visual : .logical }
        let neverReorders: Bool =
            !Self.isMultiplexed
            && ["XTERM_VERSION", "ALACRITTY_WINDOW_ID", "WT_SESSION"].contains { Environment[$0] != nil }
        return isTerminal && (Self.isVTE || neverReorders) ? .visual : .logical
    }
}
