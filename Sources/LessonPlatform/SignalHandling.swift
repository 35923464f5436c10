/// Sets a signal's handler. A signal that was ignored, as under nohup, stays ignored.
package func handleUnlessIgnored(_ number: Int32, with handler: (@convention(c) (Int32) -> Void)?) {
    let replaced = signal(number, handler)
    // Functions have no `==`.
    if unsafeBitCast(replaced, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
        signal(number, SIG_IGN)
    }
}
