import Foundation
import LessonModel
import Testing

@Suite struct FairEntryTests {
    private func isRight(_ entry: String, for key: String, in text: String = "{{0}}") -> Bool {
        let item = Item(.cloze(ClozeTask(blanks: [.init(answers: [key])]), q: text))
        return item.credit(for: .blanks([entry])) == .points(1)
    }

    @Test(arguments: [
        ("0,50", "0.5"), ("1e3", "1000"), ("1914-1918", "1914–1918"), ("H2O", "H₂O"),
        ("ΟΔΌΣ", "οδός"), ("so...", "so…"), ("\u{6A9}تاب", "كتاب"), ("\u{FEFB}", "لا"),
        ("क्\u{200D}षमा", "क्षमा"),
        ("1000", "1,000"), ("1000000", "1,000,000"), ("100,000.0", "1,00,000"),
        ("1000.5", "1,000.5"), ("2.5", "2,5"), ("1000", "1 000"),
        ("१,५०,०००", "१५००००"), ("5/2", "२.५"), ("5.0", "५"), ("2.50", "٢٫٥"), ("-3.0", "−3"),
        ("five", "ﬁve"), ("diﬀusion", "diffusion"), ("Ｐａｒｉｓ", "paris"), ("５０％", "50%"),
        ("don´t", "don't"), ("–3.0", "-3"), ("１．５", "1.5"), ("1000", "1，000"),
        ("１，２３４．５", "1234.5"),
    ])
    func aFairSpellingIsRight(entry: String, key: String) {
        #expect(isRight(entry, for: key))
    }

    @Test(arguments: [
        ("1.1", "1.10"), ("7", "007"), ("x2", "x²"), ("15", "1,5"), ("12", "1, 2"),
        ("7123", "007 123"), ("1.024", "1,024"), ("0.5", "1/2"), ("1.1", "१.१०"), ("7", "٠٠٧"),
    ])
    func anotherMeaningIsWrong(entry: String, key: String) {
        #expect(!isRight(entry, for: key))
    }

    @Test(arguments: [
        ("ﻛﺘﺎﺏ", "كتاب"), ("إسلام", "ﺇﺳﻼﻡ"), ("ﷲ", "الله"), ("علّم", "عل\u{FC60}م"),
        ("كيف?", "كيف؟"), ("أ, ب; ج", "أ، ب؛ ج"), ("بى\u{654}ر", "بئر"),
        ("سى\u{650}\u{654}ل", "سئل"),
    ])
    func arabicThatLooksTheSameIsTheSame(entry: String, key: String) {
        #expect(isRight(entry, for: key))
        #expect(!isRight(entry + "ﺏ", for: key))
    }

    @Test func theShapesOfArabicAreReadAsUnicodeDecomposesThem() {
        let shapes = [0xFB50...0xFBB1, 0xFC00...0xFC5D, 0xFC64...0xFCF1, 0xFE80...0xFEFC].joined()
        let misread = shapes.map { String(Unicode.Scalar($0)!) }.filter {
            !isRight($0, for: $0.precomposedStringWithCompatibilityMapping)
        }
        #expect(misread == [])
    }

    /// The vowels are those of table 12-1 in the Unicode Standard.
    @Test(arguments: [
        ("अ\u{93E}म", "आम"), ("अ\u{94C}र", "और"), ("आ\u{948}र", "और"), ("आ\u{947}स", "ओस"),
        ("ए\u{947}नक", "ऐनक"), ("म\u{93E}\u{947}र", "मोर"), ("ड\u{93E}\u{945}", "डॉ"),
        ("पहाडी\u{93C}", "पहा\u{95C}ी"), ("ह\u{902}\u{948}", "हैं"), ("चॉ\u{902}द", "चाँद"),
        ("श\u{94D}\u{93E}हर", "शहर"), ("दु:ख", "दुःख"), ("गया |", "गया।"), ("|", "।"), ("राम||", "राम॥"),
        ("१५,०००", "15000"),
    ])
    func devanagariThatLooksTheSameIsTheSame(entry: String, key: String) {
        #expect(isRight(entry, for: key))
    }

    @Test(arguments: [
        ("हंस", "हँस"), ("मेरा", "मोर"), ("मोर", "मौर"), ("डाल", "डॉल"), ("है", "हैं"),
        ("जरा", "ज़रा"), ("आम", "अम"), ("दिन", "दीन"), ("गया", "गया।"), ("१५,०००", "15"),
    ])
    func anotherHindiWordIsWrong(entry: String, key: String) {
        #expect(!isRight(entry, for: key))
    }

    @Test(arguments: [
        ("25%", "25", true), ("£26", "25", true), ("1 1/2", "1.5", true), ("26", "25", false),
        ("many", "25", false), ("26%", "25%", false), ("B12", "iron", false),
        ("3.10.2", "3.10", false), ("10.0.0.1", "255.255.255.255", false),
    ])
    func aNumberWithMoreToItIsAskedForAgain(entry: String, key: String, isUnclear: Bool) {
        #expect((ClozeTask.Blank(answers: [key]).unclearNumber(in: entry) != nil) == isUnclear)
    }

    @Test(arguments: [("1500", true), ("1.5", true), ("7", true), ("1,500", false), ("tea", false)])
    func anEntryOfTwoNumbersIsAskedForAgain(key: String, isUnclear: Bool) {
        let blank = ClozeTask.Blank(answers: [key])
        #expect((blank.unclearNumber(in: "1,500") != nil) == isUnclear)
    }

    @Test(arguments: [
        ("2<sup>n+1</sup>", "2<sup>n</sup>+1", false), ("e<sup>2x</sup>", "e<sup>2</sup>x", false),
        ("<em>tea</em>", "tea", true),
        ("a <b>cup</b>", "a <strong>cup</strong>", true),
    ])
    func anOptionPassesOnlyForOneThatLooksTheSame(key: String, other: String, passes: Bool) {
        let options = [Option(text: key), Option(text: other)]
        let item = Item(Question(q: "Which?", options: options, answer: 0))
        #expect(item.credit(for: .options([1])) == .points(passes ? 1 : 0))
    }

    @Test(arguments: [
        (["Polish"], [true, false, false]), (["POLISH"], [true, true, false]),
        (["Polish ", "0.5"], [true, false, false]), (["0.5"], [false, false, true]),
    ])
    func optionsAreMarkedAsTheyAreScored(answers: [String], marks: [Bool]) {
        let blank = ClozeTask.Blank(answers: answers, options: ["Polish", "polish", "0,50"])
        #expect(blank.optionMarks == marks)
        #expect(blank.options.map(blank.isRight) == marks)
    }

    @Test func aBlankInCodeIsComparedAsCode() {
        let code = #"<pre><code class="language-swift">f({{0}})</code></pre>"#
        #expect(isRight("xs.count-1", for: "xs.count - 1", in: code))
        #expect(!isRight("string", for: "String", in: code))
    }

    @Test func caseCountsInWhatCodePrints() {
        var question = Question.text(TextTask(accept: ["HELLO"]), q: "?")
        #expect(Item(question).credit(for: .text("Hello")) == .points(1))
        question.verify = .output
        #expect(Item(question).credit(for: .text("Hello")) == .points(0))
    }

    @Test(arguments: ["A + B", "أ + ب", "The first two", "الإجابتان الأولى والثانية"])
    func anOptionThatNamesOthersKeepsTheOrder(text: String) {
        let options = ["x", "y", text].map { Option(text: $0) }
        #expect(Item(Question(q: "?", options: options, answer: 2)).fixedLabels != nil)
    }

    @Test(arguments: [("C++", false), ("A+", false), ("2+", false), ("A + B", true)])
    func aPlusNamesOtherOptionsOnlyBetweenTwo(text: String, names: Bool) {
        let options = ["Go", "Swift", text].map { Option(text: $0) }
        #expect((OptionLabels(namedIn: options) != nil) == names)
    }

    @Test func narrowAndWideFormsAreReadAsUnicodeDecomposesThem() {
        let forms = [0xFF01...0xFF5E, 0xFF61...0xFF9F].joined().map {
            "ｶ" + String(Unicode.Scalar($0)!)
        }
        #expect(
            forms.filter { !isRight($0, for: $0.precomposedStringWithCompatibilityMapping) } == [])
    }

    @Test(arguments: [
        ("你好,世界", "你好，世界"), ("धर्\u{200D}म", "धर्म"), ("1～3", "1〜3"), ("ｶﾞﾗｽ", "ガラス"), ("１／２", "0.5"),
        ("צה\"ל", "צה״ל"), ("ג'ירפה", "ג׳ירפה"), ("בית-ספר", "בית־ספר"), ("שלום", "שָׁלוֹם"),
        ("เเม่", "แม่"), ("অ\u{9BE}ম", "আম"), ("দু:খ", "দুঃখ"), ("خانۀ", "خانه\u{654}"),
        ("वार्\u{200D}या", "वाऱ्या"), ("अ\u{945}प", "ॲप"),
    ])
    func otherScriptsMayBeTypedAsTheirKeyboardsDo(entry: String, key: String) {
        #expect(isRight(entry, for: key))
    }

    @Test(arguments: [("दर्या", "दर्\u{200D}या"), ("ｶﾗｽ", "ガラス"), ("2.3", "2，3"), ("סֵפֶר", "סַפָּר")])
    func anotherWordInThoseScriptsIsWrong(entry: String, key: String) {
        #expect(!isRight(entry, for: key))
    }

    @Test(arguments: [
        ("istanbul", "İstanbul", true), ("Istanbul", "İstanbul", true), ("Straße", "STRASSE", true),
        ("IŞIK", "ışık", true), ("ısparta", "Isparta", true),
        ("ΑΘΗΝΑ", "Αθήνα", true), ("STRASSE", "Straße", true),
        ("kir", "kır", false), ("Masse", "Maße", false), ("ποτε", "πότε", false),
        ("ETE", "été", false),
    ])
    func caseIsIgnoredAsEachAlphabetHasIt(entry: String, key: String, passes: Bool) {
        #expect(isRight(entry, for: key) == passes)
    }

    @Test(arguments: [
        ("swift", #"print("{{0}}")"#, "Hello, world", "Hello ,world", false),
        ("swift", #"print("{{0}}")"#, "Hello, world", " Hello, world ", true),
        ("swift", #"print("{{0}}")"#, #"Sum: \(a + b)"#, #"Sum: \(a+b)"#, true),
        ("swift", #"print("\(f(1) + {{0}})")"#, "a * b", "a*b", true),
        ("swift", #"print("\(f(1)) ({{0}})")"#, "a, b", "a,b", false),
        ("swift", #"print("a", {{0}}, "b")"#, "a + b", "a+b", true),
        ("python", "re.match(r'{{0}}', s)", "[a-z]+", "[a - z] +", false),
        ("python", "f'{ {{0}} }'", "a + b", "a+b", true),
        ("python", "db.execute('{{0}} FROM t')", "SELECT a, b", "SELECT a,b", true),
        ("python", "run('update t set {{0}}')", "n = n + 1", "n=n+1", true),
        ("python", "q += ' where {{0}}'", "age > 30", "age>30", true),
        ("python", "q = 'from t where {{0}}'", "age > 30", "age>30", true),
        ("python", "q = 'explain select {{0}} from t'", "a, b", "a,b", true),
        ("python", "q = 'select {{0}} ' + 'from t'", "a, b", "a,b", true),
        ("python", #"q = "UPDATE t SET n = '{{0}}'""#, "Smith, John", "Smith,John", false),
        ("python", "print('Insert {{0}} into the slot')", "one, please", "one ,please", false),
        ("python", "q = 'CREATE TEMP TABLE t ({{0}})'", "a, b", "a,b", true),
        ("python", "q = 'INSERT IGNORE INTO t ({{0}})'", "a, b", "a,b", true),
        ("swift", #"Text("Insert or remove {{0}}")"#, "a & b", "a&b", false),
        ("python", "c.execute('pragma {{0}}')", "a = on", "a=on", true),
        ("js", "q = 'ALTER TABLE t ADD {{0}}'", "UNIQUE (a, b)", "UNIQUE (a,b)", true),
        ("python", "q = 'INSERT OR IGNORE INTO t VALUES ({{0}})'", "?, ?", "?,?", true),
        ("python", "q = 'Select a From t Where {{0}}'", "a > 1", "a>1", true),
        ("python", "exec('{{0}}')", "x = 1", "x=1", true),
        ("ruby", "eval('{{0}}')", "1 + 2", "1+2", true),
        ("python", "run(\"\"\"SELECT 1 -- it's\nWHERE {{0}}\"\"\")", "a > 3", "a>3", true),
        ("python", #"run('SELECT 1 WHERE n = \'{{0}}\'')"#, "a, b", "a,b", false),
        ("python", "s = 'Please select a tea from these: {{0}}'", "a, b", "a,b", false),
        ("python", "s = '{{0}}'", "where are you?", "where are you ?", false),
        ("python", "s = 'somewhere {{0}}'", "x = 5", "x=5", false),
        ("swift", #"print("update done, volume set {{0}}")"#, "to: 5", "to:5", false),
        ("python", "print({{0}})", #"f"{'!' * n}""#, #"f"{'!'*n}""#, true),
        ("python", "q = 'Select {{0}} from users'", "a, b", "a,b", true),
        ("js", "page.query('{{0}}')", "ul .item", "ul.item", false),
        ("python", "s = 'insert a coin into the slot{{0}}'", ", go", ",go", false),
        ("swift", #"Text("Delete {{0}} from favourites?")"#, "a & b", "a&b", false),
        ("js", "f({{0}})", "[...'a, b']", "[...'a,b']", false),
        ("php", "exec('{{0}}');", "ls -l", "ls-l", false),
        ("python", "print(f'{{0}}')", "{a=!r}", "{a = !r}", false),
        ("python", "print(f'{{0}}')", "{a!r}", "{a! r}", false),
        ("python", "print(f'{{0}}')", "{a != b}", "{a!=b}", true),
        ("python", "df.query('{{0}}')", "age > 30", "age>30", true),
        ("python", "print('{{0}}')", "Select one, then go", "Select one ,then go", false),
        ("python", "print(f'{{0}}')", "Sum: {a + b}", "Sum: {a+b}", true),
        ("python", "print(f'{{0}}')", "Sum: {a + b}", "Sum:{a + b}", false),
        ("python", "print(f'{{0}}')", "{a:.2f}", "{a: .2f}", false),
        ("python", "print(f'{{0}}')", "{a=}", "{a = }", false),
        ("python", "print('{{0}}')", "{a + b}", "{a+b}", false),
        ("python", "print({{0}})", "f'{a + b}'", "f'{a+b}'", true),
        ("sql", "SELECT 1 WHERE city = '{{0}}'", "Paris", "paris", false),
        ("rust", "fn f(a: &'a {{0}}, b: &'b u8)", "[u8; 2]", "[u8;2]", true),
    ])
    func aBlankInAStringIsText(
        language: String, code: String, key: String, entry: String, passes: Bool
    ) {
        let fill = FillTask(language: language, template: code, blanks: [.init(answers: [key])])
        #expect(fill.isRight([entry]) == passes)
        let html = code.replacing("&", with: "&amp;")
        let block = "<pre><code class='language-\(language)'>\(html)</code></pre>"
        #expect(isRight(entry, for: key, in: block) == passes)
    }

    @Test(arguments: [#""a  b""#, "“a  b” "])
    func aListedEntryIsRunAsTheAuthorWroteIt(entry: String) {
        let blanks = [#""a  b""#, "1"].map { FillTask.Blank(answers: [$0]) }
        let fill = FillTask(language: "swift", template: "f({{0}}, {{1}})", blanks: blanks)
        #expect(fill.program(with: [entry, "2 - 1"]) == #"f("a  b", 2 - 1)"#)
    }

    @Test(arguments: [("<b>re</b>cord", "re<b>cord</b>", false), ("<b>Paris</b>", "Paris", true)])
    func stressOnAPartTellsOptionsApart(first: String, second: String, areAlike: Bool) {
        #expect((first.look == second.look) == areAlike)
    }
}
