import Testing

@testable import LessonGrading

/// What versions of `sqlite3` other than this machine's were seen to print.
@Suite struct SQLShellTests {
    @Test(arguments: [
        ("Error: in prepare, no such column: x (1)", "no such column: x", false),
        ("Error: in prepare, no such column: x", "no such column: x", false),
        (
            "Parse error in 10th command line argument: no such column: x", "no such column: x",
            false
        ),
        ("line 0: cannot run ATTACH in safe mode", "cannot run ATTACH in safe mode", false),
        ("Error: stepping, integer overflow (1)", "integer overflow", true),
        ("Error: integer overflow", "integer overflow", true),
        ("Error in 10th command line argument: integer overflow", "integer overflow", true),
    ])
    func eachWordingOfAnErrorIsRead(report: String, cause: String, isAtRunTime: Bool) {
        let error = SQLError(report: report)
        #expect(error.diagnostic(in: "SELECT x").message == cause)
        #expect(error.isAtRunTime == isAtRunTime)
    }

    @Test(arguments: ["1e999", "9.0e+999", "Inf"])
    func eachSpellingOfInfinityIsOneValue(written: String) {
        let result = ResultSet(json: Array(#"[{"a":\#(written),"b":"\":Inf"}]"#.utf8))
        #expect(result.rows == [[.text(Array("inf".utf8)), .text(Array("\":Inf".utf8))]])
    }
}
