// swift-format-ignore-file
// Stands in for Apple's `Darwin` module: the C headers, and the declarations that Apple adds where
// Swift cannot import a macro or a variadic function. Nothing here runs, so only the types matter.
// Add a name only if Apple's module has it, with the same type.
@_exported import DarwinHeaders

public var errno: Int32 {
    get { fatalError() }
    set {}
}

public var stdin: UnsafeMutablePointer<FILE> { fatalError() }
public var stdout: UnsafeMutablePointer<FILE> { fatalError() }
public var stderr: UnsafeMutablePointer<FILE> { fatalError() }

public var SIG_DFL: sig_t? { fatalError() }
public var SIG_IGN: sig_t { fatalError() }

public var TIOCGWINSZ: UInt { fatalError() }
public var TIOCSWINSZ: UInt { fatalError() }

public var S_IFMT: mode_t { fatalError() }
public var S_IFDIR: mode_t { fatalError() }
public var S_IFLNK: mode_t { fatalError() }
public var S_IFREG: mode_t { fatalError() }
public var S_IFIFO: mode_t { fatalError() }
public var S_IFCHR: mode_t { fatalError() }
public var S_IRWXU: mode_t { fatalError() }
public var S_IRWXG: mode_t { fatalError() }
public var S_IRWXO: mode_t { fatalError() }

public func open(_: UnsafePointer<CChar>, _: Int32) -> Int32 { fatalError() }
public func open(_: UnsafePointer<CChar>, _: Int32, _: mode_t) -> Int32 { fatalError() }
public func openat(_: Int32, _: UnsafePointer<CChar>, _: Int32) -> Int32 { fatalError() }
public func openat(_: Int32, _: UnsafePointer<CChar>, _: Int32, _: mode_t) -> Int32 { fatalError() }

public func fcntl(_: Int32, _: Int32) -> Int32 { fatalError() }
public func fcntl(_: Int32, _: Int32, _: Int32) -> Int32 { fatalError() }
public func fcntl(_: Int32, _: Int32, _: UnsafeMutableRawPointer) -> Int32 { fatalError() }

public func ioctl(_: Int32, _: UInt) -> Int32 { fatalError() }
public func ioctl(_: Int32, _: UInt, _: Int32) -> Int32 { fatalError() }
public func ioctl(_: Int32, _: UInt, _: UnsafeMutableRawPointer) -> Int32 { fatalError() }

@available(*, unavailable, message: "Swift on macOS has no `fork`")
public func fork() -> Int32 { fatalError() }

// From <util.h>, which Zig does not ship.
public func openpty(
    _: UnsafeMutablePointer<Int32>!, _: UnsafeMutablePointer<Int32>!, _: UnsafeMutablePointer<CChar>!,
    _: UnsafeMutablePointer<termios>!, _: UnsafeMutablePointer<winsize>!
) -> Int32 { fatalError() }
