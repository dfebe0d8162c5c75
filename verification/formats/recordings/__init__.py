"""Audio and video. Only the sound is read."""
