"""The papers that go to a manufacturer beside the artwork."""
