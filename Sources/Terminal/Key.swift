package enum Key: Sendable, Equatable {
    case character(Unicode.Scalar)
    /// Ctrl with this lowercase letter.
    case control(Unicode.Scalar)
    case enter, escape, tab, backTab, backspace, delete
    case up, down, left, right, pageUp, pageDown, home, end

    /// The letters of the Arabic and the Hindi InScript layout, each under the Latin letter whose key it is on.
    private static let layouts: [[Unicode.Scalar]] = [
        "qwertyuiopasdfghjklxcvnm", "ضصثقفغعهخحشسيبلاتنمءؤرىة", "ौैाीूबहगदजोे्िुपरकतंमनलस",
    ].map { Array($0.unicodeScalars) }

    /// The key as a command, whatever keyboard layout is active.
    package var command: Key {
        guard case .character(let scalar) = self else { return self }
        if let place = Self.layouts.lazy.compactMap({ $0.firstIndex(of: scalar) }).first {
            return .character(Self.layouts[0][place])
        }
        return scalar.properties.lowercaseMapping.unicodeScalars.first.map(Key.character) ?? self
    }

    package var digit: Int? {
        guard case .character(let scalar) = self, scalar.properties.numericType == .decimal else { return nil }
        return scalar.properties.numericValue.map(Int.init)
    }
}
