import LessonModel
import Testing

@Suite struct EntryTests {
    private func match(_ entry: String, _ answer: String, in language: String = "")
        -> EntryMatcher.Match
    {
        EntryMatcher(language: language).match(entry, against: [answer])
    }

    @Test(arguments: [
        ("٥", "5"), ("5", "५"), ("۱۲٫۵", "12.5"), ("كتاب", "كِتَاب"), ("كِتَابٌ", "كتاب"),
        ("كَتب", "كَتَبَ"), ("كتـــاب", "كتاب"), ("هٰذا", "هذا"), ("PARIS", "Paris"),
        ("it’s  so", "it's so"), ("1 2", "1\n2"), ("e\u{301}", "é"),
    ])
    func proseIsRight(entry: String, answer: String) {
        #expect(match(entry, answer) == .right)
    }

    @Test(arguments: [
        ("عُلِمَ", "عَلِمَ"), ("كاتب", "كتاب"), ("कम", "काम"), ("٦", "5"), ("anyone", "any one"),
        ("", "a"),
    ])
    func proseIsWrong(entry: String, answer: String) {
        #expect(match(entry, answer) == .wrong)
    }

    @Test(arguments: [
        ("swift", "xs.count-1", "xs.count - 1"), ("swift", "f( a:1 ,b: 2 )", "f(a: 1, b: 2)"),
        ("swift", "{$0>1}", "{ $0 > 1 }"), ("swift", "0 ..< n", "0..<n"),
        ("python", "x=-1", "x = -1"), ("c", "i ++", "i++"), ("sql", "count( * )", "COUNT(*)"),
        ("bash", "ls|wc -l", "ls | wc  -l"), ("css", "color:RED;", "color: red;"),
        ("sh", "echo hi >f&&ls", "echo hi > f && ls"), ("python", "a--b", "a - -b"),
        ("sh", "ls 2>err", "ls 2> err"), ("cmd", #"dir C:\|more"#, #"dir C:\ | more"#),
        ("sh", "a>>b 2>&1", "a >> b 2>&1"),
        ("swift", #""\(a+f(b)) m""#, #""\(a + f(b)) m""#), ("swift", "Set<Int> ()", "Set<Int>()"),
        ("py", "a--b", "a - -b"), ("python3", "a//b", "a // b"), ("postgres", "sum(a)", "SUM(a)"),
        ("swift", "a>>1", "a >> 1"), ("cpp", "A<B<C> > a", "A<B<C>> a"), ("py", "a**=2", "a **= 2"),
        ("ps1", "$a=1", "$a = 1"), ("html", "<br/>", "<br />"), ("pascal", "p^=1", "p^ = 1"),
        ("docker", #"CMD ["a","b"]"#, #"CMD ["a", "b"]"#),
        ("makefile", "CC=gcc", "CC = gcc"), ("unheard-of", "a%b", "a % b"),
    ])
    func codeIsRight(language: String, entry: String, answer: String) {
        #expect(match(entry, answer, in: language) == .right)
    }

    @Test(arguments: [
        ("swift", "xs.count -1", "xs.count - 1"), ("swift", "a? b : c", "a ? b : c"),
        ("swift", "a = = b", "a == b"), ("swift", #""a b""#, #""ab""#), ("swift", "letx", "let x"),
        ("swift", "٥", "5"), ("c", "a - -b", "a--b"), ("bash", "ls-l", "ls -l"),
        ("bash", "x = 1", "x=1"), ("css", ".a .b", ".a.b"), ("swift", "// a", "// b"),
        ("swift", "a >b", "a > b"), ("swift", "a==-1", "a == -1"), ("sh", "ls 2 >f", "ls 2>f"),
        ("c", "a > > 1", "a >> 1"), ("python", "x // = 2", "x //= 2"), ("c", "a ^ = b", "a ^= b"),
        ("sh", "a & & b", "a && b"), ("sh", "a > > b", "a >> b"), ("sh", "ls 1 > f", "ls 1> f"),
        ("sh", "a | | b", "a || b"), ("sh", "cat < (ls)", "cat <(ls)"), ("sh", #"a \ ;"#, #"a \;"#),
        ("swift", #""\(a)m""#, #""\(a) m""#), ("swift", #""\\(a+b)""#, #""\\(a + b)""#),
    ])
    func codeIsWrong(language: String, entry: String, answer: String) {
        #expect(match(entry, answer, in: language) == .wrong)
    }

    @Test(arguments: [
        ("bash", "ls -S", "ls -s"), ("haskell", "just 1", "Just 1"), ("swift", "int", "Int"),
        ("scss", "$A", "$a"),
        ("sql", "city = 'paris'", "city = 'Paris'"),
    ])
    func caseCounts(language: String, entry: String, answer: String) {
        #expect(match(entry, answer, in: language) == .wrongCase)
    }

    @Test func aQuestionMaySayWhetherCaseCounts() {
        #expect(TextTask(accept: ["Na"], caseSensitive: true).match("na") == .wrongCase)
        let loose = TextTask(accept: ["Int"], language: "swift", caseSensitive: false)
        #expect(loose.match("int") == .right)
    }

    @Test(arguments: [
        ("3.14", 3.14), ("3,14", 3.14), ("٣٫١٤", 3.14), ("३.१४", 3.14), ("−2", -2), ("+.5", 0.5),
        ("5.", 5), ("3.142", 3.142), ("0,125", 0.125), ("1234,567", 1234.567), ("1e3", 1000),
        ("6.02E-2", 0.0602), ("1,234,567", 1_234_567), ("1,00,000", 100_000), ("1 500", 1500),
        ("1,234.5", 1234.5), ("1.234,5", 1234.5), ("١٬٥٠٠", 1500), ("3/4", 0.75), ("-1/2", -0.5),
    ])
    func numbersAreRead(entry: String, value: Double) {
        #expect(TypedNumber(entry) == .number(value))
    }

    @Test(arguments: [
        "", "-", ".", "abc", "1 2", "1,2,3", "1.2.3", "5 kg", "1e", "1e999", "nan", "inf", "0x10",
        "1/0", "--1", "1-2",
    ])
    func theseAreNoNumbers(entry: String) {
        #expect(TypedNumber(entry) == .noNumber)
    }

    @Test func aCommaBeforeThreeDigitsCouldMeanTwoNumbers() {
        #expect(TypedNumber("1,500") == .ambiguous(asDecimal: "1.500", asOther: "1500"))
    }

    @Test(arguments: [(3.13, true), (3.15, true), (3.1299, false), (3.1501, false)])
    func theEndsOfAToleranceCount(number: Double, isRight: Bool) {
        #expect(NumberTask(value: 3.14, tolerance: 0.01).isRight(number) == isRight)
    }

    @Test(arguments: [
        (#"split("  ")"#, #"split(" ")"#, false), (#"split(" ")"#, #"split("  ")"#, false),
        (#"split("  ")"#, #"split(  "  "  )"#, true), (#"split(" ")"#, #"split(  " ")"#, true),
    ])
    func aStringOfSpacesHasItsLength(answer: String, entry: String, isRight: Bool) {
        #expect(
            (EntryMatcher(language: "python").match(entry, against: [answer]) == .right) == isRight)
    }
}
