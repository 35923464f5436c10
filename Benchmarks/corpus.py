"""Distinct lessons shaped like a real site's: one line of about 25 KB, highlighted code, and every one translated."""
import html
import json
import random
import re

WORDS = {
    "en": "the a value type returns when each this is of and reader’s copy shares loop result you it calls before after “safe” line option".split(),
    "ar": "القيمة النوع يعيد عندما كل هذا من في على نسخة الدالة حلقة النتيجة أنت يستدعي قبل بعد «آمن» ثم لا التي".split(),
}
CODE = "let var func return if guard else total pages book shelf ( ) { } = += -> Int String [ ] . count map 1 20 < && : ,".split()
ICON = '<svg class="icon" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" aria-hidden="true"><rect x="9" y="9" width="12" height="12" rx="2"/><path d="M5 15V5h10"/></svg>'


def make(number, language, size=1, questions=3):
    shared, own = random.Random(number), random.Random(f"{number}{language}")

    def prose(count):
        words = (f'<code dir="ltr">{html.escape(own.choice(CODE))}</code>' if own.random() < 0.07 else own.choice(WORDS[language]) for _ in range(count))
        return " ".join(words) + "."

    def code(lines):
        def token():
            return f'<span style="--shiki-light:#{shared.randrange(1 << 24):06X};--shiki-dark:#{shared.randrange(1 << 24):06X}"> {html.escape(shared.choice(CODE))}</span>'

        body = "\n".join('<span class="line">' + "".join(token() for _ in range(4)) + "</span>" for _ in range(lines))
        head = f'<div class="code-head"><span class="code-title">Shelf.swift</span><button type="button" class="code-btn">{ICON}<span>Copy</span></button></div>'
        return f'<div class="code-block" dir="ltr" data-lang="swift">{head}<pre class="shiki" tabindex="0"><code>{body}</code></pre></div>'

    toc = [{"id": f"sec-{index + 1}", "text": " ".join(own.choices(WORDS[language], k=4)), "level": 2} for index in range(4 * size)]
    body = "\n".join(f'<h2 id="{entry["id"]}" tabindex="-1">{entry["text"]}</h2>\n<p>{prose(60)}</p>\n{code(9)}\n<p>{prose(60)}</p>' for entry in toc)
    body += f'<aside class="callout callout-tip"><p class="callout-title">{ICON}Tip</p><p>{prose(50)}</p></aside>'
    body += f'<figure class="diagram"><svg viewBox="0 0 9 9"><title>A shelf.</title>{"<rect x=%r y=%r/>" % ("1", "2") * 12}</svg><figcaption>{prose(8)}</figcaption></figure>'
    words = sum(any(c.isalnum() for c in word) for word in re.sub(r"<pre.*?</pre>|<svg.*?</svg>|<[^>]+>|&#?\w+;", " ", body, flags=re.S).split())

    def question():
        answer, marker = shared.randrange(4), {"en": "Correct. ", "ar": "صحيح. "}[language]
        options = [{"text": prose(9), "why": (marker if index == answer else "") + prose(16)} for index in range(4)]
        return {"q": f"<p>{prose(20)}</p>", "options": options, "answer": answer}

    steps = [f"step-{index}" for index in range(6)]
    return {
        "id": f"l-{number}", "courseId": f"c-{number // 20}", "lang": language, "kind": "lesson", "summary": prose(20), "html": body, "toc": toc,
        "takeaways": [prose(16) for _ in range(4)], "further": [{"title": "Guide", "url": f"https://example.com/{number}/{index}"} for index in range(2)],
        "quiz": [question() for _ in range(questions)],
        "exercise": {
            "kind": "order", "title": "Steps", "prompt": f"<p>{prose(30)}</p>", "items": steps, "itemText": {step: prose(10) for step in steps},
            "hints": [prose(14) for _ in range(3)], "explanation": f"<p>{prose(70)}</p>", "checkLabels": {},
        },
        "words": words, "readMinutes": max(3, int(words / (170 if language == "ar" else 210) + 0.5)),
    }


def write(folder, count, change=lambda lesson: None, **shape):
    """Returns the files."""
    paths = []
    for index in range(count):
        language = list(WORDS)[index % 2]
        lesson = make(index // 2, language, **shape)
        change(lesson)
        paths.append(folder / language / "lessons" / f"{lesson['id']}.json")
        paths[-1].parent.mkdir(parents=True, exist_ok=True)
        paths[-1].write_text(json.dumps(lesson, ensure_ascii=False, separators=(",", ":")))
    return paths
