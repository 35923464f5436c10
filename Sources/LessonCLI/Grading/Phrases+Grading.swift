import LessonGrader
import LessonText

extension Phrase {
    static let warming: Phrase = Phrase(
        "Warming the compiler's cache. This takes some seconds, once.",
        ar: "يجري تجهيز الذاكرة المؤقتة للمترجم. يستغرق هذا ثوانيَ، مرة واحدة فقط.",
        hi: "कंपाइलर का कैश तैयार हो रहा है। इसमें कुछ सेकंड लगेंगे, बस एक बार।")
    static let printed: Phrase = Phrase("Your code printed", ar: "ما طبعه الكود", hi: "आपके कोड ने छापा")

    static func verdict(_ verdict: Grade.Verdict, passed: Int, of count: Int) -> Phrase {
        let tally: Phrase = Phrase(
            "\(passed) of \(count) \(count == 1 ? "check" : "checks") passed",
            ar: "الفحوص الناجحة: \(passed) من \(count)",
            hi: "सफल जाँचें: \(count) में से \(passed)")
        func counted(_ english: String, ar arabic: String, hi hindi: String) -> Phrase {
            Phrase(
                "\(english) (\(tally[.english]))", ar: "\(arabic) (\(tally[.arabic]))",
                hi: "\(hindi) (\(tally[.hindi]))")
        }
        return switch verdict {
        case .passed: counted("passed", ar: "نجح", hi: "पास")
        case .failed: counted("failed", ar: "لم ينجح", hi: "असफल")
        case .crashed: counted("crashed", ar: "انهار البرنامج", hi: "क्रैश हुआ")
        case .timeLimit: counted("ran out of time", ar: "نفد الوقت", hi: "समय खत्म हो गया")
        case .memoryLimit: counted("ran out of memory", ar: "نفدت الذاكرة", hi: "मेमोरी खत्म हो गई")
        case .outputLimit: counted("wrote too much", ar: "المخرجات أكثر من المسموح", hi: "आउटपुट सीमा से ज़्यादा")
        case .compileError: Phrase("does not compile", ar: "تعذّرت ترجمة الكود", hi: "कंपाइल नहीं हुआ")
        case .graderError:
            Phrase(
                "not graded, through no fault of the code", ar: "لم يُصحَّح، وليس السبب في الكود",
                hi: "जाँच नहीं हो सकी, इसमें कोड की गलती नहीं है")
        }
    }

    static func workIn(_ file: String, isNew: Bool) -> Phrase {
        isNew
            ? Phrase(
                "The code to start from is in \(file)", ar: "كود البداية في الملف \(file)",
                hi: "शुरुआती कोड इस फ़ाइल में है: \(file)")
            : Phrase(
                "Your earlier work is still in \(file)", ar: "عملك السابق ما زال في الملف \(file)",
                hi: "आपका पिछला काम इस फ़ाइल में है: \(file)")
    }

    static let howToGrade: Phrase = Phrase(
        "Save it and press Enter to have it graded, or type the path of another file.",
        ar: "احفظ الملف ثم اضغط Enter لتصحيحه، أو اكتب مسار ملف آخر.",
        hi: "फ़ाइल सहेजकर जाँच के लिए Enter दबाएँ, या किसी और फ़ाइल का पथ लिखें।")
    static let typeAPath: Phrase = Phrase(
        "Type the path of your Swift file.", ar: "اكتب مسار ملف Swift الخاص بك.", hi: "अपनी Swift फ़ाइल का पथ लिखें।")
    static let noEditor: Phrase = Phrase(
        "No editor can be opened here. Set EDITOR, or edit the file in another window.",
        ar: "لا يمكن فتح محرّر هنا. اضبط EDITOR أو عدّل الملف في نافذة أخرى.",
        hi: "यहाँ संपादक नहीं खुल सकता। EDITOR सेट करें, या फ़ाइल को दूसरी विंडो में बदलें।")
    static let cannotGrade: Phrase = Phrase(
        "Code cannot be graded here, so this does not count against you.",
        ar: "لا يمكن تصحيح الكود هنا، ولن يُحسب هذا عليك.",
        hi: "यहाँ कोड की जाँच नहीं हो सकती, इसलिए इससे आपके अंक नहीं कटेंगे।")

    static func editWith(_ editor: String) -> Phrase {
        Phrase(
            "Type edit to open it in \(editor).", ar: "اكتب «تحرير» لفتحه في \(editor).",
            hi: "इसे \(editor) में खोलने के लिए «संपादन» लिखें।")
    }

    static func noSuchFile(_ path: String) -> Phrase {
        Phrase(
            "There is no file to read at \(path)", ar: "لا يوجد ملف يمكن قراءته في \(path)",
            hi: "यहाँ पढ़ने लायक कोई फ़ाइल नहीं है: \(path)")
    }
}
