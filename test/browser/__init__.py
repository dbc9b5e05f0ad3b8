"""Real Chromium against the live graph. What counts is the audio that came out."""
