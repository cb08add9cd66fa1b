# A made-up publisher, for the box.
format: 1
publisher: Beispielspiele GmbH
address: |
  Musterstraße 1
  12345 Musterstadt
