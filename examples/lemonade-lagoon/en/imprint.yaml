# A made-up publisher, for the box.
format: 1
publisher: Example Games Ltd
address: |
  1 Example Street
  Exampleton EX1 2AB
