"""The pieces of a study's moves. A Chinese keyboard types each sign in its full-width form."""

import re

# What may stand between tags and moves: spaces, commas, invisible marks and Markdown's for code.
GAP = r"\s,\uff0c\u3001`~\ufeff\u200b\u200e\u200f\u2060"
# Square brackets, for a character class.
OPENING, CLOSING = r"\[\uff3b\u3010", r"\]\uff3d\u3011"

_SIGNS = r"!?\uff01\uff1f\u203c\u2047-\u2049"
# A comment in plain braces may hold full-width ones, which are then its text.
TOKEN = re.compile(
    rf"(?P<word>[^{GAP}{OPENING}{_SIGNS}(){{}}\uff08\uff09\uff5b\uff5d]+)|(?P<glyph>[{_SIGNS}]+)"
    r"|(?P<open>[(\uff08])|(?P<close>[)\uff09])"
    r"|(?P<comment>\{[^\\}]*(?:\\.[^\\}]*)*\}|\uff5b[^\\}\uff5d]*(?:\\.[^\\}\uff5d]*)*[}\uff5d])"
    rf"|(?P<stray>[^{GAP}])",
    re.DOTALL,
)
