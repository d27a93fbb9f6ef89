"""What the names of a class's files and folders say about whose they are."""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

# Mail programs and editors change a file's ending, or add a second.
_ENDINGS = re.compile(r"(?<=.)(\.jsonl?)?(\.[a-z0-9]{1,5})?$", re.IGNORECASE)
_COPY = re.compile(r"(?<=.)( ?\(\d+\)| - copy| copy)+$", re.IGNORECASE)
# A school's system puts the account and its own numbers first, as Canvas and Moodle do.
_DELIVERED = re.compile(r"(.+?)(?:_late)?_(\d+)_(?:\d+_|assignsubmission_)", re.IGNORECASE)
_NO_NAME = re.compile(r"journal([ _-]*\d+)?", re.IGNORECASE)
_MORE_THAN_A_NAME = re.compile(r"(?<![a-z])journal(?![a-z])|\ufffd", re.IGNORECASE)


class FileLabel(NamedTuple):
    """Whom a file's place names, if anyone."""

    name: str | None
    is_chosen: bool = False  # a person gave the file this name, so it goes before a signature
    sender: str = ""  # the account or the folder of one learner, where that shows


def labels_of(files: Collection[str]) -> dict[str, FileLabel]:
    folders = {file: file.split("/")[:-1] for file in files}
    levels = zip(*folders.values(), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    # The folder that sets a file apart from the others, or else the one that it lies in.
    homes = {file: (it[shared:] or it[-1:] or [""])[0] for file, it in folders.items()}
    stems = {file: _COPY.sub("", stem_of(file)) for file in files}
    held = defaultdict(set)
    for file in files:
        held[homes[file]].add(stems[file])
    is_a_folder_each = all(len(folders[it]) > shared and len(held[homes[it]]) == 1 for it in files)
    return {file: _label(stems[file], homes[file], is_a_folder_each) for file in files}


def stem_of(file: str) -> str:
    return _ENDINGS.sub("", file.rpartition("/")[2], count=1)


def _label(stem: str, folder: str, is_a_folder_each: bool) -> FileLabel:
    if delivered := _DELIVERED.match(stem) or _DELIVERED.match(folder):
        return FileLabel(delivered[1], sender=delivered.expand(r"\1_\2"))
    if is_a_folder_each or _NO_NAME.fullmatch(stem):
        name = folder.removesuffix(".zip") or (None if stem.isalpha() else stem)
        return FileLabel(name, sender=folder if is_a_folder_each else "")
    return FileLabel(stem, is_chosen=not _MORE_THAN_A_NAME.search(stem))
