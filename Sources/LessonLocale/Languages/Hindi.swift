/// All that LessonKit says and understands in Hindi.
struct Hindi: LanguageDefinition {
    var isRightToLeft: Bool { false }
    var wordsPerMinute: Int { 210 }

    /// The InScript layout.
    var keyboard: String { "ौैाीूबहगदजोे्िुपरकतंमनलस" }

    var tellingLetters: ClosedRange<Unicode.Scalar>? { nil }

    var words: Words {
        let ordinals: [WordPattern] = [
            "पहला", "पहले", "दूसरा", "दूसरे", "तीसरा", "तीसरे", "चौथा", "चौथे", "आख़िरी", "आखिरी", "अंतिम", "पिछला", "पिछले",
        ]
        return Words(
            hint: ["संकेत", "पगलू"],
            skip: ["छोड़ें", "छोड़ो", "छोडें", "ेकगज"],
            quit: ["बंद", "बाहर", "ौहगू"],
            back: ["वापस"],
            edit: ["संपादन"],
            solution: ["हल"],
            yes: ["हाँ", "हां"],
            optionAlphabets: ["कखगघङचछजझञ"],
            correctMarkers: ["सही।"],
            summingPhrases: [
                "उपरोक्त", "उपर्युक्त", "इनमें से कोई नहीं", "इनमें से सभी", "ऊपर के सभी", "ऊपर दिए गए सभी",
            ],
            questionLabels: ["प्रश्न"],
            errorMentions: ["गलत", "त्रुटि", "कंपाइल", "एरर"],
            todoNouns: [],
            lineNouns: ["पंक्ति", "पंक्तियों", "पंक्तियाँ", "लाइन"].map(WordPattern.ending),
            singularLineNouns: [],
            lineDeterminers: [],
            lineJoiners: ["और", "या", "संख्या", "नंबर"],
            numberPrefixes: [],
            symptomMentions: ["कंपाइलर"],
            optionReferences: [
                [.word(["विकल्प"]), .label],
                [.word(ordinals), .word(["विकल्प"])],
            ],
            optionClues: ["विकल्प"],
            optionLabels: [],
            optionJoiners: ["और", "या", "तथा", "एवं", "व", "केवल", "दोनों"],
            optionFillers: ["विकल्प", "सही", "हैं", "है"],
            commas: [],
            sentenceEnds: ["।"],
            questionColumns: ["प्रश्न"],
            answerColumns: ["उत्तर", "सहीउत्तर"],
            explanationColumns: ["व्याख्या"],
            optionColumnPrefixes: ["विकल्प"],
            optionListColumns: [],
            whyColumnPrefixes: [],
            distractorColumnPrefixes: [],
            imageColumns: [],
            tagColumns: ["श्रेणी", "विषय"],
            keyJoiners: ["और"],
            trueOptions: ["सही", "सत्य", "हाँ"],
            falseOptions: ["गलत", "ग़लत", "असत्य", "नहीं"]
        )
    }

    func text(of phrase: Phrase) -> String {
        switch phrase {
        case .verbatim(let text): text
        case .titled(let heading, let title): text(of: heading, titled: title)

        // The parts of a lesson and of a course
        case .contents: "विषय-सूची"
        case .figure: "चित्र"
        case .takeaways: "मुख्य बातें"
        case .furtherReading: "आगे पढ़ें"
        case .quiz: "प्रश्नोत्तरी"
        case .exercise: "अभ्यास"
        case .practice: "प्रैक्टिस"
        case .section: "खंड"
        case .glossary: "शब्दावली"
        case .final: "अंतिम परीक्षा"
        case .checkpoint(let section): "खंड-परीक्षा: \(section)"
        case .readingTime(let minutes): "पढ़ने में \(minutes) मिनट"

        // The titles of callouts
        case .tip: "सुझाव"
        case .note: "ध्यान दें"
        case .commonMistake: "आम ग़लती"
        case .why: "क्यों"

        // The parts of a question and of an exercise
        case .questionHeading: "प्रश्न"
        case .answerHeading: "उत्तर"
        case .question(let number, let count): "प्रश्न \(number) / \(count)"
        case .steps: "चरण"
        case .options: "विकल्प"
        case .bug: "गलती"
        case .blanks: "खाली जगहें"
        case .starter: "शुरुआती कोड"
        case .solution: "हल"
        case .checks: "जाँचें"
        case .tests: "टेस्ट"
        case .hints: "संकेत"
        case .explanation: "व्याख्या"
        case .pairs: "जोड़े"
        case .number: "संख्या"
        case .sample: "नमूना उत्तर"
        case .partners: "जोड़ीदार"
        case .yourAnswer: "आपका उत्तर"
        case .rightAnswer: "सही उत्तर"
        case .answers: "उत्तर"
        case .or: "या"
        case .rightOrder: "सही क्रम"
        case .oneRightOrder: "एक सही क्रम"
        case .bugLines(let lines): bugLines(lines.sorted().map(String.init))
        case .noKey: "उत्तर-कुंजी में गड़बड़ी है।"

        // Asking
        case .commands: "आप कभी भी लिख सकते हैं: संकेत, छोड़ें, बंद"
        case .nothingToAsk: "इस पाठ में न कोई प्रश्न है, न अभ्यास।"
        case .pickOne(let count): "1 से \(count) तक कोई संख्या लिखें।"
        case .pickSeveral(let count):
            "हर सही विकल्प की संख्या (1 से \(count)) लिखें, बीच में स्पेस देकर।"
        case .markSeveral: "हर लागू होने वाले पर निशान लगाएँ।"
        case .arrange(let count):
            "1 से \(count) तक की संख्याएँ सही क्रम में लिखें, हर एक को एक बार, बीच में स्पेस देकर।"
        case .findLines(let count, isSeveral: true):
            "गलती वाली पंक्तियों की संख्याएँ (1 से \(count)) लिखें, बीच में स्पेस देकर।"
        case .findLines(let count, isSeveral: false):
            "गलती वाली पंक्ति की संख्या (1 से \(count)) लिखें।"
        case .pickLetter(let first, let last): "\(first) से \(last) तक का कोई अक्षर लिखें।"
        case .pickLetters: "हर सही विकल्प का अक्षर लिखें, बीच में खाली जगह छोड़कर।"
        case .typeText: "अपना उत्तर लिखें।"
        case .typeNumber: "कोई संख्या लिखें, बिना इकाई के।"
        case .twoNumbers(let one, let other):
            "इसका अर्थ \(one) भी हो सकता है और \(other) भी। इनमें से किसी एक तरह लिखें।"
        case .answerFreely: "अपने शब्दों में, एक पंक्ति में उत्तर दें। इसके अंक नहीं हैं।"
        case .givePartners: "हर एक के लिए बारी-बारी से उसके जोड़ीदार का क्रमांक या पाठ लिखें।"
        case .pickFromList: "सूची में से किसी एक का क्रमांक या पाठ लिखें।"
        case .caseMatters: "यहाँ छोटे और बड़े अक्षरों का अंतर मायने रखता है।"
        case .fillBlanks: "हर खाली जगह का उत्तर अलग पंक्ति में लिखें।"
        case .blank(let number, let count): "खाली जगह \(number) / \(count)"
        case .study:
            "इस अभ्यास के अंक यहाँ नहीं गिने जाते। खुद आज़माएँ, फिर हल देखने के लिए Enter दबाएँ।"
        case .nowMendIt: "अब गलती सुधारें।"
        case .numberedHint(let number, let count): "संकेत \(number) / \(count)"
        case .noMoreHints: "यहाँ कोई संकेत बाकी नहीं है।"
        case .wrongCase:
            "लगभग सही। इस भाषा में बड़े और छोटे अक्षर (case) अलग माने जाते हैं: फिर कोशिश करें।"
        case .faultyItem:
            "छोड़ा गया: पाठ में गड़बड़ी के कारण इसे जाँचा नहीं जा सकता। इससे आपके अंक नहीं कटेंगे।"

        // Feedback and scores
        case .right: "✓ सही जवाब।"
        case .wrong: "✗ यह सही नहीं है।"
        case .partlyRight(let share): "कुछ हद तक सही: 1 में से \(share)।"
        case .notMarked: "ये भी सही हैं, पर आपने नहीं चुने:"
        case .skipped: "छोड़ दिया।"
        case .nothingScored: "अंक देने के लिए कुछ नहीं था।"
        case .score(let points, let total, let percent):
            "अंक: \(total) में से \(points) (\(percent)%)।"
        case .passed: "आप पास हुए।"
        case .passMark(let percent): "पास होने के लिए \(percent)% चाहिए।"

        // Grading code
        case .warming: "कंपाइलर का कैश तैयार हो रहा है। इसमें कुछ सेकंड लगेंगे, बस एक बार।"
        case .workIn(let file, isNew: true): "शुरुआती कोड इस फ़ाइल में है: \(file)"
        case .workIn(let file, isNew: false): "आपका पिछला काम इस फ़ाइल में है: \(file)"
        case .howToGrade: "फ़ाइल सहेजकर जाँच के लिए Enter दबाएँ, या किसी और फ़ाइल का पथ लिखें।"
        case .gradedOnSave: "इसे किसी भी संपादक में बदलें। हर बार सहेजने पर जाँच होगी।"
        case .typeAPath: "अपनी Swift फ़ाइल का पथ लिखें।"
        case .editWith(let editor): "इसे \(editor) में खोलने के लिए «संपादन» लिखें।"
        case .noEditor:
            "यहाँ संपादक नहीं खुल सकता। EDITOR सेट करें, या फ़ाइल को दूसरी विंडो में बदलें।"
        case .noSuchFile(let path): "यहाँ पढ़ने लायक कोई फ़ाइल नहीं है: \(path)"
        case .grading: "जाँच हो रही है…"
        case .cannotGrade: "यहाँ कोड की जाँच नहीं हो सकती, इसलिए इससे आपके अंक नहीं कटेंगे।"
        case .printed: "आपके कोड ने छापा"

        // The verdict on code
        case .codePassed: "पास"
        case .codeFailed: "असफल"
        case .crashed: "क्रैश हुआ"
        case .ranOutOfTime: "समय खत्म हो गया"
        case .ranOutOfMemory: "मेमोरी खत्म हो गई"
        case .wroteTooMuch: "आउटपुट सीमा से ज़्यादा"
        case .doesNotCompile: "कंपाइल नहीं हुआ"
        case .notGraded: "जाँच नहीं हो सकी, इसमें कोड की गलती नहीं है"
        case .checksPassed(let passed, let count): "सफल जाँचें: \(count) में से \(passed)"
        case .checkPoints(let earned, let total): "अंक: \(total) में से \(earned)"
        case .called: "कॉल"
        case .expectedValue: "अपेक्षित"
        case .actualValue: "मिला"
        case .skippedTests: "जो टेस्ट नहीं चले"

        // Taking a course
        case .lessons: "पाठ"
        case .progress: "प्रगति"
        case .review: "दोहराई"
        case .weakSpots: "कमज़ोर जगहें"
        case .allDone: "आपने सब पूरा कर लिया। शाबाश!"
        case .done(let done, let count): "\(count) में से \(done) पूरे"
        case .questions(let count): "\(count) प्रश्न"
        case .testAhead(let count, let percent):
            "\(text(of: .questions(count)))। \(text(of: .passMark(percent: percent)))"
        case .due(let count):
            "\(text(of: .questions(count))) \(count == 1 ? "दोहराना है" : "दोहराने हैं")"
        case .nothingDue: "अभी दोहराने के लिए कुछ नहीं है।"
        case .nextDue(let minutes): "अगली दोहराई \(length(of: Wait(minutes: minutes))) बाद है।"
        case .missed(let misses, let count): "\(count) में से \(misses) बार गलत"
        case .pickFromMenu(let suggested):
            "कोई संख्या लिखें, या \(suggested) के लिए Enter दबाएँ। बाहर जाने के लिए «बंद» लिखें।"
        case .howToGoOn: "आगे बढ़ने के लिए Enter दबाएँ, या लिखें: छोड़ें, वापस, बंद"
        case .cannotOpen(let path): "यह फ़ाइल खराब है और खुल नहीं सकती: \(path)"

        // The progress log
        case .cannotSave(let cause): "प्रगति सहेजी नहीं जा रही है (\(cause))।"
        case .logIsUnreadable(let cause): "पिछली प्रगति पढ़ी नहीं जा सकती (\(cause))।"
        case .logIsDamaged(let place):
            "प्रगति के लॉग का एक हिस्सा खराब है। वह रखा जाएगा और बाकी इस्तेमाल होगा (\(place))।"
        case .logIsNewer(let place):
            """
            प्रगति के लॉग का एक हिस्सा नए संस्करण का है। वह रखा जाएगा और बाकी इस्तेमाल \
            होगा (\(place))।
            """
        case .confirmReset: "हर कोर्स नए सिरे से शुरू करें? हाँ लिखें:"
        case .nothingChanged: "कुछ नहीं बदला।"
        case .wasReset(let path): "प्रगति रीसेट हो गई। पुराना लॉग यहाँ है: \(path)"
        case .merged(let count): "नई प्रविष्टियाँ: \(count)"

        // Choosing a language and a direction
        case .language: "भाषा"
        case .languageName: "Hindi · हिन्दी"
        case .readableLineQuestion: "कौन-सी पंक्ति ठीक से पढ़ी जाती है?"
        case .readableLineAdvice:
            "उसके अक्षर जुड़े हैं और वह दाएँ से बाएँ पढ़ी जाती है। उसे चुनकर Enter दबाएँ।"
        case .readableLinePrompt: "वह पंक्ति चुनें जो ठीक से पढ़ी जाती है।"
        case .readableLineSample: "यह पंक्ति ठीक है: पहले Swift का पाठ पढ़ें, फिर उत्तर दें।"

        // What keys do
        case .next: "आगे"
        case .back: "वापस"
        case .quit: "बंद"
        case .skip: "छोड़ें"
        case .hint: "संकेत"
        case .open: "खोलें"
        case .choose: "चुनें"
        case .answer: "उत्तर दें"
        case .mark: "निशान"
        case .move: "खिसकाएँ"
        case .pickUp: "उठाएँ"
        case .putDown: "रखें"
        case .scroll: "स्क्रॉल"
        case .pick: "चुनें"
        case .nextRow: "अगली पंक्ति"
        case .nextBlank: "अगली जगह"
        case .edit: "संपादन"
        case .gradeNow: "जाँचें"
        }
    }

    private func bugLines(_ numbers: [String]) -> String {
        let noun = numbers.count == 1 ? "पंक्ति" : "पंक्तियों"
        return "गलती \(noun) \(numbers.joined(separator: ", ")) में है।"
    }

    private func length(of wait: Wait) -> String {
        switch wait {
        case .minutes(let count): "\(count) मिनट"
        case .hours(let count): "\(count) घंटे"
        case .days(let count): "\(count) दिन"
        }
    }
}
