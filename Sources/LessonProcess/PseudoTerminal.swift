import LessonPlatform

/// A terminal that no person sits at.
package struct PseudoTerminal: Sendable {
    /// Where what is shown can be read, and keys can be written.
    package let controller: Descriptor
    /// What a program takes for its terminal.
    package let device: Descriptor
    package let path: String

    package init(columns: Int = 80, rows: Int = 24) throws(SystemError) {
        var controller: Int32 = 0
        var device: Int32 = 0
        var name: [CChar] = Array(repeating: 0, count: 1024)
        var size = winsize(
            ws_row: UInt16(rows), ws_col: UInt16(columns), ws_xpixel: 0, ws_ypixel: 0)
        _ = try retrying { openpty(&controller, &device, &name, nil, &size) }
        for end in [controller, device] { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        self.controller = Descriptor(raw: controller)
        self.device = Descriptor(raw: device)
        path = String(
            decoding: name.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
    }
}
