"""Marks that stand for pictures in a text, so that a picture goes wherever its answer or option goes."""

from dataclasses import field, replace

from punchboard.core.patterns import pattern
from punchboard.core.records import changing_record
from punchboard.model.questions import Picture, Question
from punchboard.model.styled import joined, listing, part_of

MARK = pattern(r"⟦picture \d+⟧")


@changing_record
class PictureMarks:
    _marks: dict[Picture, str] = field(default_factory=dict)
    _pictures: dict[str, Picture] = field(default_factory=dict)

    def marked(self, text: str, picture: Picture) -> str:
        """Gives the text with the picture's mark after it. Equal pictures have one mark."""
        mark = self._marks.setdefault(picture, f"⟦picture {len(self._marks) + 1}⟧")
        self._pictures[mark] = picture
        return joined(text, mark)

    def picture(self, mark: str) -> Picture | None:
        return self._pictures.get(mark)

    def resolved(self, question: Question) -> tuple[Question, list[Picture]]:
        """Gives the question with pictures in place of its marks, and the pictures for which it has no room."""
        if not self._marks:
            return question, []
        text, asked = self._parted(question.question)
        answer, answered = self._parted(question.answer)
        options = [self._parted(option) for option in question.options]
        asked = [question.picture, *asked] if question.picture else asked
        offered = tuple(next(iter(own), None) for _, own in options)
        if any(offered):
            texts = tuple(option for option, _ in options)
            question = replace(question, options=texts, option_pictures=offered)
            answer = listing("; ", (texts[index] for index in question.right if texts[index]))
            answered = [picture for picture in answered if all(picture not in own for _, own in options)]
        answered = [question.answer_picture, *answered] if question.answer_picture else answered
        first, last = next(iter(asked), None), next(iter(answered), None)
        spare = [picture for own in (asked, answered, *(own for _, own in options)) for picture in own[1:]]
        return replace(question, question=text, answer=answer, picture=first, answer_picture=last), spare

    def _parted(self, text: str) -> tuple[str, list[Picture]]:
        marks = [found for found in MARK.finditer(text) if found[0] in self._pictures]
        if not marks:
            return text, []
        starts, ends = [0, *(found.end() for found in marks)], [*(found.start() for found in marks), None]
        rest = joined(*(part_of(text, start, end) for start, end in zip(starts, ends, strict=True)))
        rest = part_of(rest, len(rest) - len(rest.lstrip()), len(rest.rstrip()))
        return rest, [self._pictures[found[0]] for found in marks]
