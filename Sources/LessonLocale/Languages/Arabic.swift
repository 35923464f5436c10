/// All that LessonKit says and understands in Arabic.
struct Arabic: LanguageDefinition {
    var isRightToLeft: Bool { true }
    var wordsPerMinute: Int { 170 }

    /// The standard Arabic layout.
    var keyboard: String { "ضصثقفغعهخحشسيبلاتنمءؤرىة" }

    /// From hamza to yeh.
    var tellingLetters: ClosedRange<Unicode.Scalar>? { "\u{621}"..."\u{64A}" }

    var words: Words {
        let ordinals: [WordPattern] = [
            "الأول", "الثاني", "الثالث", "الرابع", "الأخير", "السابق",
        ]
        return Words(
            hint: ["تلميح", "اهىف"],
            skip: ["تخطي", "تخطى", "تخط", "سنهح"],
            quit: ["خروج", "ضعهف"],
            back: ["رجوع"],
            edit: ["تحرير"],
            solution: ["الحل", "حل"],
            yes: ["نعم"],
            optionAlphabets: ["أبجدهوزحطي", "ا"],
            correctMarkers: ["صحيح."],
            summingPhrases: [
                "ما سبق", "ما تقدم", "ما ورد أعلاه", "الخيارات السابقة", "مما ذكر", "ما ذكر",
                "الإجابات السابقة",
            ],
            questionLabels: ["السؤال", "سؤال"],
            errorMentions: ["خطأ", "خاطئ", "يرفض", "لن ", "لا يُ", "ترجم"],
            todoNouns: [],
            lineNouns: ["سطر", "سطرين", "سطران", "أسطر", "سطور"].map(WordPattern.ending),
            singularLineNouns: [.ending("سطر")],
            lineDeterminers: [],
            lineJoiners: ["و", "أو", "رقم"],
            numberPrefixes: ["و"],
            symptomMentions: ["المترجم", "يظهر"],
            optionReferences: [
                [.word([.ending("لخيار")]), .label],
                [.word([.ending("لخيار")]), .word(ordinals)],
            ],
            optionClues: ["خيار"],
            optionLabels: ["أ", "ب", "ج", "د"],
            optionJoiners: ["و", "أو", "فقط", "كلا", "معًا", "معا"],
            optionFillers: [
                "الخيار", "الخياران", "الخيارين", "الخيارات", "الإجابتان", "صحيحان", "صحيحتان",
                "كل", "من",
            ],
            commas: ["،"],
            sentenceEnds: ["؟"],
            questionColumns: ["السؤال", "سؤال"],
            answerColumns: ["الإجابة", "الجواب", "الإجابةالصحيحة", "الاجابة", "الاجابةالصحيحة"],
            explanationColumns: ["الشرح"],
            optionColumnPrefixes: ["الخيار"],
            optionListColumns: [],
            whyColumnPrefixes: [],
            distractorColumnPrefixes: [],
            imageColumns: [],
            tagColumns: ["التصنيف", "الفئة", "الموضوع"],
            keyJoiners: ["و"],
            trueOptions: ["صح", "صحيح", "صواب", "نعم"],
            falseOptions: ["خطأ", "لا"]
        )
    }

    func text(of phrase: Phrase) -> String {
        switch phrase {
        case .verbatim(let text): text
        case .titled(let heading, let title): text(of: heading, titled: title)

        // The parts of a lesson and of a course
        case .contents: "المحتويات"
        case .figure: "شكل"
        case .takeaways: "الخلاصة"
        case .furtherReading: "قراءات إضافية"
        case .quiz: "الاختبار"
        case .exercise: "تمرين"
        case .practice: "تدريب"
        case .section: "قسم"
        case .glossary: "المصطلحات"
        case .final: "الاختبار النهائي"
        case .checkpoint(let section): "اختبار القسم: \(section)"
        case .readingTime(let minutes): "مدة القراءة \(Noun.minute.counted(minutes))"

        // The titles of callouts
        case .tip: "نصيحة"
        case .note: "ملاحظة"
        case .commonMistake: "خطأ شائع"
        case .why: "لماذا"

        // The parts of a question and of an exercise
        case .questionHeading: "السؤال"
        case .answerHeading: "الإجابة"
        case .question(let number, let count): "السؤال \(number) من \(count)"
        case .steps: "الخطوات"
        case .options: "الخيارات"
        case .bug: "الخطأ"
        case .blanks: "الفراغات"
        case .starter: "كود البداية"
        case .solution: "الحل"
        case .checks: "الفحوص"
        case .tests: "الاختبارات"
        case .hints: "تلميحات"
        case .explanation: "الشرح"
        case .pairs: "الأزواج"
        case .number: "العدد"
        case .sample: "إجابة نموذجية"
        case .partners: "المقابلات"
        case .yourAnswer: "إجابتك"
        case .rightAnswer: "الإجابة الصحيحة"
        case .answers: "الإجابات"
        case .or: "أو"
        case .rightOrder: "الترتيب الصحيح"
        case .oneRightOrder: "أحد الترتيبات الصحيحة"
        case .bugLines(let lines): bugLines(lines.sorted().map(String.init))
        case .noKey: "مفتاح الإجابة غير سليم."

        // Asking
        case .commands: "يمكنك في أي وقت كتابة: تلميح، تخطي، خروج"
        case .nothingToAsk: "ليس في هذا الدرس أسئلة ولا تمرين."
        case .pickOne(let count): "اكتب رقمًا من 1 إلى \(count)."
        case .pickSeveral(let count):
            "اكتب رقم كل خيار صحيح (من 1 إلى \(count))، وافصل بينها بمسافات."
        case .markSeveral: "حدّد كل ما ينطبق."
        case .arrange(let count):
            "اكتب الأرقام من 1 إلى \(count) بالترتيب الصحيح، كل رقم مرة واحدة، وافصل بينها بمسافات."
        case .findLines(let count, isSeveral: true):
            "اكتب أرقام الأسطر التي فيها الخطأ (من 1 إلى \(count))، وافصل بينها بمسافات."
        case .findLines(let count, isSeveral: false):
            "اكتب رقم السطر الذي فيه الخطأ (من 1 إلى \(count))."
        case .pickLetter(let first, let last): "اكتب حرفًا من \(first) إلى \(last)."
        case .pickLetters: "اكتب حرف كل خيار صحيح، وافصل بينها بمسافات."
        case .typeText: "اكتب إجابتك."
        case .typeNumber: "اكتب عددًا، دون وحدة."
        case .twoNumbers(let one, let other):
            "قد يعني هذا \(one) أو \(other). اكتبه بإحدى هاتين الطريقتين."
        case .answerFreely: "أجب بكلماتك في سطر واحد. هذا السؤال بلا درجة."
        case .givePartners: "اكتب لكل عنصر بدوره رمز مقابله أو نصه."
        case .pickFromList: "اكتب رمز أحد عناصر القائمة أو نصه."
        case .caseMatters: "حالة الأحرف، كبيرة أو صغيرة، مهمة هنا."
        case .fillBlanks: "اكتب ما يناسب كل فراغ في سطر مستقل."
        case .blank(let number, let count): "الفراغ \(number) من \(count)"
        case .study: "لا يُحتسب هذا التمرين هنا. جرّبه بنفسك، ثم اضغط Enter لعرض الحل."
        case .nowMendIt: "والآن أصلح الخطأ."
        case .numberedHint(let number, let count): "التلميح \(number) من \(count)"
        case .noMoreHints: "لا توجد تلميحات متبقية هنا."
        case .wrongCase: "اقتربت. هذه اللغة تفرّق بين الحروف الكبيرة والصغيرة، فحاول مرة أخرى."
        case .faultyItem: "تم التخطي: في الدرس خلل يمنع تصحيح هذا البند، ولن يُحسب عليك."

        // Feedback and scores
        case .right: "✓ إجابة صحيحة."
        case .wrong: "✗ إجابة غير صحيحة."
        case .partlyRight(let share): "صحيح جزئيًا: \(share) من 1."
        case .notMarked: "صحيح أيضًا ولم تحدّده:"
        case .skipped: "تم التخطي."
        case .nothingScored: "لا يوجد ما يُحتسب."
        case .score(let points, let total, let percent):
            "النتيجة: \(points) من \(total) (\(percent)%)."
        case .passed: "نجحت."
        case .passMark(let percent): "درجة النجاح \(percent)%."

        // Grading code
        case .warming: "يجري تجهيز الذاكرة المؤقتة للمترجم. يستغرق هذا ثوانيَ، مرة واحدة فقط."
        case .workIn(let file, isNew: true): "كود البداية في الملف \(file)"
        case .workIn(let file, isNew: false): "عملك السابق ما زال في الملف \(file)"
        case .howToGrade: "احفظ الملف ثم اضغط Enter لتصحيحه، أو اكتب مسار ملف آخر."
        case .gradedOnSave: "عدّله في أي محرّر، وسيُصحَّح كلما حفظته."
        case .typeAPath: "اكتب مسار ملف Swift الخاص بك."
        case .editWith(let editor): "اكتب «تحرير» لفتحه في \(editor)."
        case .noEditor: "لا يمكن فتح محرّر هنا. اضبط EDITOR أو عدّل الملف في نافذة أخرى."
        case .noSuchFile(let path): "لا يوجد ملف يمكن قراءته في \(path)"
        case .grading: "جارٍ التصحيح…"
        case .cannotGrade: "لا يمكن تصحيح الكود هنا، ولن يُحسب هذا عليك."
        case .printed: "ما طبعه الكود"

        // The verdict on code
        case .codePassed: "نجح"
        case .codeFailed: "لم ينجح"
        case .crashed: "انهار البرنامج"
        case .ranOutOfTime: "نفد الوقت"
        case .ranOutOfMemory: "نفدت الذاكرة"
        case .wroteTooMuch: "المخرجات أكثر من المسموح"
        case .doesNotCompile: "تعذّرت ترجمة الكود"
        case .notGraded: "لم يُصحَّح، وليس السبب في الكود"
        case .checksPassed(let passed, let count): "الفحوص الناجحة: \(passed) من \(count)"
        case .checkPoints(let earned, let total): "النقاط: \(earned) من \(total)"
        case .called: "الاستدعاء"
        case .expectedValue: "المتوقَّع"
        case .actualValue: "الناتج"
        case .skippedTests: "اختبارات لم تُشغَّل"

        // Taking a course
        case .lessons: "الدروس"
        case .progress: "التقدّم"
        case .review: "المراجعة"
        case .weakSpots: "نقاط الضعف"
        case .allDone: "أتممت كل شيء. أحسنت!"
        case .done(let done, let count): "أنجزت \(done) من \(count)"
        case .questions(let count): Noun.question.counted(count)
        case .testAhead(let count, let percent):
            "\(text(of: .questions(count))). \(text(of: .passMark(percent: percent)))"
        case .due(let count): "\(text(of: .questions(count))) للمراجعة"
        case .nothingDue: "لا يوجد ما حان وقت مراجعته."
        case .nextDue(let minutes): "المراجعة التالية بعد \(length(of: Wait(minutes: minutes)))."
        case .missed(let misses, let count): "الأخطاء: \(misses) من \(count)"
        case .pickFromMenu(let suggested):
            "اكتب رقمًا، أو اضغط Enter لاختيار \(suggested). اكتب «خروج» للمغادرة."
        case .howToGoOn: "اضغط Enter للمتابعة، أو اكتب: تخطي، رجوع، خروج"
        case .cannotOpen(let path): "هذا الملف تالف ولا يمكن فتحه: \(path)"

        // The progress log
        case .cannotSave(let cause): "تعذّر حفظ التقدّم (\(cause))."
        case .logIsUnreadable(let cause): "تعذّرت قراءة التقدّم السابق (\(cause))."
        case .logIsDamaged(let place):
            "جزء من سجل التقدّم تالف. سيبقى كما هو ويُستخدم الباقي (\(place))."
        case .logIsNewer(let place):
            "جزء من سجل التقدّم من إصدار أحدث. سيبقى كما هو ويُستخدم الباقي (\(place))."
        case .confirmReset: "هل تريد البدء من جديد في كل الدورات؟ اكتب نعم:"
        case .nothingChanged: "لم يتغيّر شيء."
        case .wasReset(let path): "أُعيد ضبط التقدّم. السجل القديم في \(path)"
        case .merged(let count): "الإدخالات الجديدة: \(count)"

        // Choosing a language and a direction
        case .language: "اللغة"
        case .languageName: "Arabic · العربية"
        case .readableLineQuestion: "أي سطر يُقرأ قراءة سليمة؟"
        case .readableLineAdvice: "حروفه متصلة، ويُقرأ من اليمين إلى اليسار. اختره ثم اضغط Enter."
        case .readableLinePrompt: "اختر السطر الذي يُقرأ قراءة سليمة."
        case .readableLineSample: "هذا السطر سليم: اقرأ درس Swift أولًا ثم أجب."

        // What keys do
        case .next: "التالي"
        case .back: "رجوع"
        case .quit: "خروج"
        case .skip: "تخطي"
        case .hint: "تلميح"
        case .open: "فتح"
        case .choose: "اختيار"
        case .answer: "إجابة"
        case .mark: "تحديد"
        case .move: "تحريك"
        case .pickUp: "التقاط"
        case .putDown: "إفلات"
        case .scroll: "تمرير"
        case .pick: "انتقاء"
        case .nextRow: "السطر التالي"
        case .nextBlank: "الفراغ التالي"
        case .edit: "تحرير"
        case .gradeNow: "تصحيح"
        }
    }

    private func bugLines(_ numbers: [String]) -> String {
        let noun =
            switch numbers.count {
            case 1: "السطر"
            case 2: "السطرين"
            default: "الأسطر"
            }
        let list = numbers.joined(separator: " و")
        return "الخطأ في \(noun) \(list)."
    }

    private func length(of wait: Wait) -> String {
        switch wait {
        case .minutes(let count): Noun.minuteOfWaiting.counted(count)
        case .hours(let count): Noun.hourOfWaiting.counted(count)
        case .days(let count): Noun.dayOfWaiting.counted(count)
        }
    }
}

/// The forms that a counted noun takes, named as in CLDR's plural rules.
private struct Noun {
    let one: String
    let two: String
    let few: String
    let many: String
    let other: String

    static let question: Noun = .init(
        one: "سؤال واحد", two: "سؤالان", few: "أسئلة", many: "سؤالًا", other: "سؤال")
    static let minute: Noun = .init(
        one: "دقيقة واحدة", two: "دقيقتان", few: "دقائق", many: "دقيقة", other: "دقيقة")

    // A wait follows "after", which puts the noun in the genitive.
    static let minuteOfWaiting: Noun = .init(
        one: "دقيقة", two: "دقيقتين", few: "دقائق", many: "دقيقة", other: "دقيقة")
    static let hourOfWaiting: Noun = .init(
        one: "ساعة", two: "ساعتين", few: "ساعات", many: "ساعة", other: "ساعة")
    static let dayOfWaiting: Noun = .init(
        one: "يوم", two: "يومين", few: "أيام", many: "يومًا", other: "يوم")

    /// The noun with its number. The forms for one and for two say the number themselves.
    func counted(_ count: Int) -> String {
        switch (count, count % 100) {
        case (1, _): one
        case (2, _): two
        case (_, 3...10): "\(count) \(few)"
        case (_, 11...99): "\(count) \(many)"
        default: "\(count) \(other)"
        }
    }
}
