"""Turns a word list into the arrays that a Lexicon searches.

No step loops over the words. Each takes them in batches, since fresh memory costs more than sums.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordshelf.words.spelling import ALPHABET, LETTERS, Language, card_letters, playing_form

Arrays = dict[str, NDArray[Any]]
Bytes = NDArray[np.uint8]
Progress = Callable[[float], None]

LAYOUT = 3
"""Raise this when the arrays change, so that cached indexes are rebuilt."""

_ASCII = bytes(range(128))
# While indexing, Ä Ö Ü are the three signs after Z, so that a letter is one byte and sorts rightly.
_STAND_INS = str.maketrans(ALPHABET, LETTERS + "[\\]")
_CARD_BITS = np.array([1 << LETTERS.index(card) for card in card_letters(ALPHABET)], np.uint32)
_FIRST_LEAD_BYTE = 0xC0
_SAME = 255
_ROWS_AT_ONCE, _BYTES_AT_ONCE = 8192, 1 << 17


class _Lines(NamedTuple):
    start: NDArray[np.uint32]
    commonness: Bytes
    tier: Bytes
    length: Bytes
    letters: Bytes
    """Of all playing forms, one after the other."""


def build_index(text: bytes, language: Language, progress: Progress = lambda _: None) -> Arrays:
    """Index UTF-8 lines of spelling, commonness and a one-digit tier, with tabs between them."""
    batches = [_parse(text[start:end], start, language) for start, end in _whole_lines(text)]
    lines = _Lines(*map(np.concatenate, zip(*batches, strict=True)))
    del batches
    progress(0.4)
    order, shared, letters = _sort(lines)
    first_line = np.flatnonzero(shared != _SAME).astype(np.uint32)
    best_line = order[first_line]
    length = lines.length[best_line]
    letter_start = np.zeros(len(length) + 1, np.uint32)
    np.cumsum(length, dtype=np.uint32, out=letter_start[1:])
    progress(0.65)
    card_mask = _card_masks(letters, letter_start)
    progress(0.7)
    return {
        "text": np.frombuffer(text, np.uint8),
        "line_start": lines.start[order],
        "first_line": np.append(first_line, np.uint32(len(order))),
        "letters": letters,
        "letter_start": letter_start,
        "length": length,
        "commonness": np.maximum.reduceat(lines.commonness[order], first_line),
        "tier": lines.tier[best_line],
        "card_mask": card_mask,
        **_trie(letters, letter_start, length, shared[first_line]),
    }


def _whole_lines(text: bytes) -> Iterator[tuple[int, int]]:
    start = 0
    while (end := text.find(b"\n", start + _BYTES_AT_ONCE) + 1) > 0:
        yield start, end
        start = end
    yield start, len(text)


def _parse(text: bytes, offset: int, language: Language) -> _Lines:
    data = np.frombuffer(_fold(text, language), np.uint8)
    form_end, number_end, line_end = np.flatnonzero(data <= ord("\n")).reshape(-1, 3).T
    digits = (data[number_end - place] - np.uint8(ord("0")) for place in (1, 2))
    commonness = next(digits) + 10 * next(digits) * (number_end - form_end > 2).view(np.uint8)
    length = form_end - _starts(line_end)
    runs = np.stack((length, line_end + 1 - form_end), axis=1).ravel()
    in_form = np.repeat(np.tile((True, False), len(length)), runs)
    start = offset + _starts(np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")))
    tier = data[line_end - 1] - np.uint8(ord("0"))
    letters = data[: len(in_form)][in_form]
    return _Lines(start.astype(np.uint32), commonness, tier, length.astype(np.uint8), letters)


def _fold(text: bytes, language: Language) -> bytes:
    """The text with every word in its playing form. Each foreign sign is folded once."""
    data = np.frombuffer(text, np.uint8).copy()
    places = np.flatnonzero(data >= _FIRST_LEAD_BYTE)
    foreign = text.translate(None, _ASCII).decode()
    signs = np.frombuffer(foreign.encode("utf-32-le"), "<u4")
    for sign in set(foreign):
        size, starts = len(sign.encode()), places[signs == ord(sign)]
        form = playing_form(sign, language).translate(_STAND_INS).encode()
        for offset, byte in enumerate(form.ljust(size)[:size]):
            data[starts + offset] = byte
    return data.tobytes().translate(_ASCII.upper() + bytes(128), b" -'`")


def _starts(line_ends: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate(([0], line_ends + 1))[:-1]


def _batches(rows: int) -> Iterator[slice]:
    return (slice(first, first + _ROWS_AT_ONCE) for first in range(0, rows, _ROWS_AT_ONCE))


def _sort(lines: _Lines) -> tuple[NDArray[np.intp], Bytes, Bytes]:
    """Lines with one playing form (Masse, Maße) come together, the best known first.

    Gives the order, how many letters each line shares with the one before it (or _SAME), and the
    letters of the different forms.
    """
    width = int(lines.length.max(initial=0)) + 3
    padded, taken = np.zeros((len(lines.length), width), np.uint8), 0
    is_letter = np.arange(width) < np.arange(width)[:, None]
    for rows in _batches(len(padded)):
        length = lines.length[rows]
        size = int(length.sum())
        padded[rows][is_letter.take(length, axis=0)] = lines.letters[taken : taken + size]
        taken += size
    padded[:, -2], padded[:, -1] = lines.tier, 255 - lines.commonness
    order = np.argsort(padded.view(f"S{width}").ravel(), kind="stable")

    shared, letters, taken = np.empty(len(padded), np.uint8), lines.letters, 0
    before = np.ones((1, width), np.uint8)
    for rows in _batches(len(padded)):
        forms = padded.take(order[rows], axis=0)
        forms[:, -2:] = 0
        differs = forms != np.concatenate((before, forms[:-1]))
        differs[:, -1], before = True, forms[-1:]
        common = differs.argmax(axis=1)
        shared[rows] = np.where(common == width - 1, _SAME, common)
        new = forms[common < width - 1]
        new = new[new != 0]
        letters[taken : taken + len(new)] = new - ord("A")
        taken += len(new)
    return order, shared, letters[:taken]


def _card_masks(letters: Bytes, letter_start: NDArray[Any]) -> NDArray[np.uint32]:
    masks = np.zeros(len(letter_start) - 1, np.uint32)
    for rows in _batches(len(masks)):
        starts = letter_start[rows.start : rows.stop + 1]
        bits = _CARD_BITS.take(letters[starts[0] : starts[-1]])
        masks[rows] = np.bitwise_or.reduceat(bits, starts[:-1] - starts[0])
    return masks


def _trie(letters: Bytes, letter_start: NDArray[Any], length: Bytes, shared: Bytes) -> Arrays:
    """Nodes in level order, so that the children of a node lie side by side.

    A word makes a node for each of its letters that it does not share with the word before it.
    """
    nodes = 1 + int(length.sum()) - int(shared.sum())
    node_letter, node_word = np.zeros(nodes, np.uint8), np.full(nodes, -1, np.int32)
    child_mask, first_child = np.zeros(nodes, np.uint32), np.full(nodes, nodes, np.int32)
    above, first = np.zeros(1, np.int64), 1
    for place in range(int(length.max(initial=0))):
        makers = np.flatnonzero((shared <= place) & (length > place))
        level, parents = slice(first, first + len(makers)), slice(first - len(above), first)
        node_letter[level] = letters[letter_start[makers] + place]
        node_word[level] = np.where(length[makers] == place + 1, makers, -1)
        eldest = np.searchsorted(makers, above)
        first_child[parents] = first + eldest
        # Siblings differ in their letter, so adding their bits is the same as or-ing them.
        sums = np.zeros(len(makers) + 1, np.uint32)
        np.cumsum(np.uint32(1) << node_letter[level], dtype=np.uint32, out=sums[1:])
        child_mask[parents] = np.diff(sums[np.append(eldest, len(makers))])
        above, first = makers, level.stop
    return {
        "node_letter": node_letter,
        "node_word": node_word,
        "child_mask": child_mask,
        "first_child": first_child,
    }
