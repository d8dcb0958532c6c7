"""Whether an entry of the Notebook has what someone is looking for."""

from collections.abc import Callable

from bot.engine.casebook.claims import DAY
from bot.engine.night.referee.times_of_day import clock_times, times_named
from bot.engine.night.referee.vocabulary import synonym_table
from bot.engine.night.referee.words import Word, read


def searcher(typed: str, synonyms: tuple[tuple[str, ...], ...]) -> Callable[[str], bool]:
    """A test of whether a text has every word and time that was typed, in any of its forms."""
    alike = synonym_table(synonyms)

    def has_word(text: str, wanted: Word) -> bool:
        stems = {wanted.stem, *alike.get(wanted.stem, ())}
        return any(word.stem in stems or word.text.startswith(wanted.text) for word in read(text))

    def has_all(text: str, times: list[set[int]], words: list[Word]) -> bool:
        return (
            bool(times or words)
            and all(readings & times_named(text) for readings in times)
            and all(has_word(text, word) for word in words)
        )

    # A number alone, such as "nine" or "2120", may be meant as a time too.
    meanings = [_wanted(typed), *[_wanted(f"at {typed}")] * bool(times_named(f"at {typed}"))]
    return lambda text: any(has_all(text, *meaning) for meaning in meanings)


def _wanted(typed: str) -> tuple[list[set[int]], list[Word]]:
    """Each time with its readings, and the words. Small ones count only if there is no more."""
    found, rest = clock_times(typed)
    times: dict[int, set[int]] = {}
    for time in found:
        times.setdefault(time.start % (DAY // 2), set()).add(time.start)
    words = [word for word in read(rest) if word.content]
    return list(times.values()), words if words or times else list(read(rest))
