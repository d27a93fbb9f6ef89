"""The coach's facts as sentences. Nothing here searches, or decides what is true."""
