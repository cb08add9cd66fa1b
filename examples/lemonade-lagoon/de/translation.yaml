# Kept by `punchboard translate`: a fingerprint of the source from which each text was translated.
format: 1
sources:
  "pieces.boat": "25cdb46d"
  "pieces.fruit": "6e0e6951"
  "pieces.guests": "4b2e6711"
  "pieces.reminders": "ebad318e"
  "pieces.tiles": "785fff7b"
  "title": "9239bc86"
