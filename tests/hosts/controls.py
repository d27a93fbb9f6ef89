"""Where the board keeps its controls: the buttons to press, in order."""

ANALYZE = ("Coach", "Analyze")
COPY_POSITION = ("Moves", "Share", "Copy position")
OUTLOOK = ("Coach", "Outlook")
PASTE = ("More", "Paste")
REVIEW = ("Coach", "Review")
