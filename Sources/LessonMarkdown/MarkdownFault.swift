/// Something in Markdown that cannot be carried over as it is written.
package struct MarkdownFault: Sendable {
    package let message: String
    package let help: String
    /// Where it stands in the source, in bytes.
    package let offset: Int

    package init(_ message: String, help: String, at origin: Int32) {
        self.message = message
        self.help = help
        offset = Int(origin)
    }
}
