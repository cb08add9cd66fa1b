"""The `drivethru` target: PDF/X decks for DriveThruCards."""
