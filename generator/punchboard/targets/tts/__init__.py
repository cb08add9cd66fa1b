"""The `tts` target: images and a saved object for Tabletop Simulator."""
