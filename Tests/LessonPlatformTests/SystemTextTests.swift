import LessonPlatform
import Testing

@Suite struct SystemTextTests {
    @Test(arguments: [
        Array("é/ض.json".utf8), Array("é/caf".utf8) + [0xE9], Array("\u{10FFE9}\u{FFFD}".utf8),
    ])
    func anyPathComesBackByteForByte(bytes: [UInt8]) {
        let path = bytes.map(CChar.init(truncatingIfNeeded:)) + [0]
        #expect(String(system: path).system == path)
    }
}
