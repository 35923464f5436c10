/// One press of a key.
package enum Key: Sendable, Equatable {
    case character(Unicode.Scalar)
    /// Ctrl with this lowercase letter.
    case control(Unicode.Scalar)
    /// Text that the terminal says was pasted. Its line ends are line feeds.
    case paste(String)
    case enter, escape, tab, backTab, backspace, delete
    case up, down, left, right, pageUp, pageDown, home, end

    /// The value of a digit of any script.
    package var digit: Int? {
        guard case .character(let scalar) = self, scalar.properties.numericType == .decimal else {
            return nil
        }
        return scalar.properties.numericValue.map(Int.init)
    }
}
