"""The `mpc` target: images for MakePlayingCards."""
