"""What a column's header, or a record's key, says that it holds."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from punchboard.core.patterns import pattern

# For each role and language, the words that name it. "front" and "back" count only where no better word stands,
# and "thing" and "counterpart" last of all.
_WORDS = {
    "question": {
        "en": "question, questions, question text, q, prompt, stem, question title, statement, clue, riddle",
        "de": "frage, fragen, fragetext, fragestellung, aufgabe, aussage, rätsel, quizfrage",
        "ru": "вопрос, вопросы, текст вопроса, задание, загадка, утверждение",
        "uk": "питання, запитання",
        "es": "pregunta, preguntas, enunciado",
        "fr": "énoncé",
        "it": "domanda, domande",
        "pt": "pergunta, perguntas, questão",
        "nl": "vraag, vragen",
        "pl": "pytanie, pytania",
        "cs": "otázka",
        "sv": "fråga",
        "tr": "soru",
        "el": "ερώτηση",
        "zh": "题目, 问题, 题干, 題目, 問題",
        "ja": "質問",
        "ko": "질문, 문제",
        "ar": "السؤال, سؤال",
        "he": "שאלה",
        "hi": "प्रश्न, सवाल",
        "hu": "kérdés",
        "fi": "kysymys",
        "da": "spørgsmål",
        "ro": "întrebare, întrebarea",
        "id": "pertanyaan, soal",
        "vi": "câu hỏi",
        "th": "คำถาม",
    },
    "answer": {
        "en": "answer, answer text, ans, solution, response",
        "de": "antwort, lösung, lösungen",
        "ru": "ответ, отгадка, решение",
        "uk": "відповідь",
        "es": "respuesta, solución",
        "fr": "réponse",
        "it": "risposta, soluzione",
        "pt": "resposta",
        "nl": "antwoord",
        "pl": "odpowiedź",
        "cs": "odpověď",
        "sv": "svar",
        "tr": "cevap",
        "el": "απάντηση",
        "zh": "答案",
        "ja": "答え, 解答",
        "ko": "답",
        "ar": "الإجابة, الجواب, جواب, إجابة",
        "he": "תשובה",
        "hi": "उत्तर, जवाब",
        "hu": "válasz",
        "fi": "vastaus",
        "ro": "răspuns",
        "id": "jawaban",
        "vi": "đáp án, trả lời",
        "th": "คำตอบ",
    },
    "correct": {
        "en": "correct, correct answer, correct answers, correct option, correct choice, right, right answer, key, "
        "answer key, correct letter, answer letter, correct index, answer index, correct answer index, is correct",
        "de": "richtig, richtige antwort, richtige antworten, korrekt, korrekte antwort, richtige lösung",
        "ru": "правильный ответ, верный ответ, правильный, правильные ответы, ключ, правильный вариант, "
        "номер правильного ответа, номер ответа",
        "uk": "правильна відповідь",
        "es": "correcta, respuesta correcta, opción correcta",
        "fr": "bonne réponse, réponse correcte",
        "it": "risposta corretta, risposta esatta, corretta",
        "pt": "resposta correta, correta, gabarito",
        "nl": "juiste antwoord, goede antwoord",
        "pl": "poprawna odpowiedź, prawidłowa odpowiedź",
        "tr": "doğru cevap",
        "zh": "正确答案, 正確答案",
        "ja": "正解",
        "ko": "정답",
        "ar": "الإجابة الصحيحة",
    },
    "option": {
        "en": "option, choice, opt, alternative, answer option, answer choice",
        "de": "auswahl, antwortmöglichkeit, möglichkeit",
        "ru": "вариант, вариант ответа",
        "uk": "варіант",
        "es": "opción",
        "ar": "الخيار, خيار",
        "": "choix, proposition, opzione, opção, alternativa, optie, opcja, seçenek, vaihtoehto, 选项, 選項, 選択肢",
    },
    "list": {
        "": "options, choices, answer options, answer choices, alternatives, optionen, antwortmöglichkeiten, "
        "варианты, варианты ответа, варианты ответов, opciones"
    },
    "answers": {
        "en": "answers",
        "de": "antworten",
        "ru": "ответы",
        "es": "respuestas",
        "fr": "réponses",
        "nl": "antwoorden",
    },
    "wrong": {
        "en": "wrong, wrong answer, wrong answers, wrong option, incorrect, incorrect answer, incorrect answers, "
        "distractor, distractors, false answer",
        "de": "falsch, falsche antwort, falsche antworten",
        "ru": "неправильный ответ, неверный ответ, неправильный, неверный, неправильные ответы",
        "": "incorrecta, respuesta incorrecta, mauvaise réponse, risposta sbagliata, resposta errada, 错误答案, "
        "إجابة خاطئة",
    },
    "category": {
        "": "category, categories, topic, subject, theme, deck, kategorie, thema, fach, тема, категория, раздел, "
        "предмет, категорія, categoría, tema, materia, catégorie, matière, categorie, kategoria, kategori, 类别, 分类, "
        "الفئة, קטגוריה, श्रेणी"
    },
    "picture": {
        "": "question picture, question image, front picture, front image, "
        "picture, image, img, photo, image link, image url, image file, picture file, bild, foto, abbildung, "
        "картинка, изображение, рисунок, фото, imagen, immagine, imagem, afbeelding, obrazek, 图片, "
        "الصورة, صورة"
    },
    "answer_picture": {
        "": "answer picture, answer image, back picture, back image, antwortbild, "
        "صورة الجواب, картинка ответа, "
        "image de la réponse, imagen de la respuesta"
    },
    "copies": {
        "": "copies, number of copies, count, quantity, qty, anzahl, kopien, exemplare, копии, копий, количество, "
        "кол во, copias, cantidad, exemplaires, copie, aantal, 数量, النسخ"
    },
    "kind": {"": "type, question type, typ, fragetyp, тип, тип вопроса, tipo, 题型"},
    "number": {"": "#, no, nr, n, id, number, nummer, номер, № п п, question #, question no, question number, 序号"},
    "time": {"": "time, time limit, time in seconds, seconds, zeit, zeitlimit, время, tiempo"},
    "front": {
        "": "front, term, word, text, task, problem, title, country, vorderseite, begriff, wort, vokabel, термин, "
        "слово, término, palabra, terme, mot, recto, land, страна, país, concepto, понятие, "
        "単語, 单词, 단어, kata, kelime, słowo, woord, parola"
    },
    "back": {
        "": "back, definition, meaning, translation, result, capital, rückseite, bedeutung, übersetzung, ergebnis, "
        "определение, перевод, значение, definición, traducción, traduction, verso, hauptstadt, столица, "
        "significado, resultado, результат, 意味, 释义, 뜻, "
        "arti, anlam, tłumaczenie, vertaling, traduzione, переклад"
    },
    "thing": {"": "element, элемент, elemento, singular, infinitive, infinitiv, infinitivo, verb, verbo, глагол"},
    "counterpart": {"": "symbol, символ, símbolo, plural, opposite, gegenteil, synonym, antonym, past tense"},
    "language": {
        "": "english, german, french, spanish, russian, italian, latin, deutsch, englisch, französisch, spanisch, "
        "latein, русский, английский, немецкий, español, inglés, français, anglais, italiano, allemand, "
        "portuguese, dutch, polish, swedish, turkish, greek, ukrainian, arabic, hebrew, hindi, chinese, japanese, "
        "korean, thai, vietnamese, indonesian, português, polski, nederlands, 中文, 英语, 英語, 日本語, 한국어, 영어"
    },
    "remark": {
        "": "note, notes, comment, explanation, feedback, hint, example, source, tags, points, score, marks, level, "
        "difficulty, lesson, pronunciation, transcription, romanized, romaji, pinyin, reading, part of speech, "
        "erklärung, beispiel, punkte, schwierigkeit, wortart, пояснение, пример, баллы, сложность, транскрипция, "
        "explicación, ejemplo, puntos, nivel, dificultad, niveau, 品詞, 词性, 解析, 解説, 难度, 拼音, 読み"
    },
}
_ARTICLE = pattern(r"^(?:the|your|die|deine|ihre|ваш|твой|la|tu|su) (?=\w{5})", re.I)
_IN_LANGUAGE = pattern(r"(?<=\w{3})_(?:en|de|fr|es|it|pt|ru|nl|pl|ja|zh|latin|english|german|french)$", re.I)
_REMARK = pattern(r"\s[-–—/]\s|\s*[(\[（]|\n")
_LABELLED = pattern(r"(.*?) ?#? ?(\d{1,2}|[a-jа-к])")


class Header(NamedTuple):
    role: str = ""
    label: str = ""
    """An option's letter or number."""
    lang: str = ""


@lru_cache(maxsize=1024)
def header_of(cell: str) -> Header:
    """What a header's words mean.

    Ignores case, accents, spaces, a final colon, and remarks such as "(optional)" and "- max 75 characters".
    """
    if len(cell) > 200 or cell.rstrip().endswith("?"):
        return Header()
    for text in _spellings(cell):
        name = _plain(text)
        if found := _known().get(name):
            return found
        if labelled := _LABELLED.fullmatch(name):
            stem, label = _known().get(labelled[1]), labelled[2]
            if not labelled[1] or (stem and stem.role in ("option", "answer")):
                return Header("option", label, stem.lang if stem else "")
            if stem and stem.role == "wrong":
                return stem
    return Header()


def _spellings(cell: str) -> Iterable[str]:
    """Gives the header as it stands, and then without what may have been added to its words."""
    if cell.isalpha():
        return (cell,)
    remark = _REMARK.search(cell, 1)
    shorter = cell[: remark.start()] if remark else _ARTICLE.sub("", cell)
    return dict.fromkeys((cell, shorter, _IN_LANGUAGE.sub("", cell) if "_" in cell else cell))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().replace("(s)", "")
    return joined if (joined := letters.replace(" ", "")).isalnum() else re.sub(r"[^\w#]|_", "", letters)


@cache
def _known() -> dict[str, Header]:
    known: dict[str, Header] = {}
    for role, languages in _WORDS.items():
        for lang, words in languages.items():
            spelled_out = words.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
            known |= dict.fromkeys(map(_plain, {*words.split(", "), *spelled_out.split(", ")}), Header(role, "", lang))
    return known
