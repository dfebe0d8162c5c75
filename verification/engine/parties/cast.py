"""A text's names, gathered into the people, bodies and places that they stand for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from verification.engine.claims import grammar
from verification.engine.conflicts.spellings import are_his_and_hers, are_one, is_slip
from verification.engine.lexicon import parties as lexicon
from verification.engine.lexicon.people import HONORIFICS
from verification.engine.lexicon.speech import SPEECH_VERBS
from verification.engine.parties.concerns import plain_deeds
from verification.engine.parties.naming import Kind, Naming, bare
from verification.engine.tokens import Tokens, word_at
from verification.engine.words import fold

# Past this many names that share a word, it is a list, and its entries differ on purpose.
MOST_NAMESAKES = 12
# A surname that comes this many names before its full name is taken for someone else's.
_FAR_APART = 8
_WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")
_LEFT_OUT = HONORIFICS | lexicon.SUFFIXES | {"the", "inc", "ltd", "llc", "plc", "corp", "co"}


@dataclass(eq=False)
class Party:
    """Each spelling, title and age comes with how often the text gives it."""

    kind: Kind
    spellings: Counter[str] = field(default_factory=Counter)
    titles: Counter[str] = field(default_factory=Counter)
    ages: Counter[str] = field(default_factory=Counter)
    pronoun: str | None = None

    @property
    def name(self) -> str:
        """In full. Of two such spellings, the commoner or else the first."""
        return max(self.spellings, key=lambda spelling: (len(spelling.split()), self.spellings[spelling]))

    def take(self, naming: Naming) -> None:
        if naming.text.endswith("s") and any(each.endswith(f" {naming.text[:-1]}") for each in self.spellings):
            return  # "The Hunters" is no spelling of Ann Hunter.
        self.spellings[naming.text] += 1
        self.titles.update(filter(None, [naming.title]))
        self.ages.update(filter(None, [naming.age]))
        self.pronoun = self.pronoun or naming.pronoun


def words_of(name: str) -> list[str]:
    """Folded, and without "Mr" or "Ltd". "F.B.I." is one word."""
    words = _WORD.findall(fold(name) if " " in name else fold(name).replace(".", ""))
    return [word for word in words if word not in _LEFT_OUT] or words or [name]


def is_same_name(one: str, other: str) -> bool:
    """Two full names, either of which may have a middle name, an initial or one word misspelt."""
    ours, theirs = sorted((words_of(one), words_of(other)), key=len)
    if ours == theirs or len(ours) < 2:
        return ours == theirs
    if len(ours) == 2 and theirs[-1] not in lexicon.BODIES | lexicon.PLACES:
        theirs = [theirs[0], theirs[-1]]
    if len(ours) != len(theirs):
        return False
    match [(at, a, b) for at, (a, b) in enumerate(zip(ours, theirs, strict=True)) if a != b]:
        case []:
            return True
        case [(0, a, b)] if are_his_and_hers(a, b) or ({a, b} & lexicon.WOMEN and {a, b} & lexicon.MEN):
            return False
        case [(at, a, b)]:
            is_short_form = at < len(ours) - 1 and (a.startswith(b) or b.startswith(a))
            return (
                is_short_form
                or are_one(*sorted((a.title(), b.title()), key=len, reverse=True))
                or not lexicon.NICKNAMES.isdisjoint((f"{a} {b}", f"{b} {a}"))
            )
    return False


class Cast:
    def __init__(self, sentences: Sequence[tuple[Tokens, Sequence[Naming]]]) -> None:
        self.parties: list[Party] = []
        self._by_spelling: dict[str, list[Party]] = {}
        self._by_word: dict[str, list[Party]] = defaultdict(list)
        self._by_initials: dict[str, list[Party]] = defaultdict(list)
        self._common = {token.word for tokens, _ in sentences for token in tokens if token.text.islower()}
        self._uses = uses = defaultdict[str, list[tuple[Tokens, Naming]]](list)
        for tokens, namings in sentences:
            for naming in namings:
                uses[naming.text].append((tokens, naming))
        self._order = {text: at for at, text in enumerate(uses)}
        for text in sorted(uses, key=lambda text: -len(text.split())):
            kind = self._kind(text, uses[text])
            self._by_spelling[text] = self._known(text, kind, uses[text]) or self._new(text, kind, uses[text])
        self._by_surname: dict[str, list[Party]] = {}
        for party in self.parties:
            if party.kind is Kind.PERSON:
                self._by_surname.setdefault(party.name.split()[-1], []).append(party)
            # The spellings are counted as the text is read.
            party.spellings.clear()

    def called(self, text: str) -> list[Party]:
        """Several, where a surname is shared."""
        return self._by_spelling.get(text) or self._by_surname.get(text, [])

    def _known(self, text: str, kind: Kind | None, uses: Sequence[tuple[Tokens, Naming]]) -> list[Party]:
        words = words_of(text)
        near = list(dict.fromkeys(party for word in words for party in self._by_word[word][:MOST_NAMESAKES]))
        if same := [party for party in near if is_same_name(party.name, text)]:
            same[0].spellings[text] = 0
            return same[:1]
        people = [party for party in near if party.kind is Kind.PERSON]
        if namesakes := [party for party in people if words_of(party.name)[-len(words) :] == words]:
            return [party for party in namesakes if not self._is_a_relative(party, uses)]
        if len(words) > 1:
            shortened = [party for party in near if _shortens(words, party) and party.kind is (kind or Kind.BODY)]
            return shortened if len(shortened) == 1 else []
        if kind is Kind.PLACE or (words[0] in self._common and all(_opens(*use) for use in uses)):
            return self._misspelt(text, Kind.PLACE)
        if text.isupper() and self._by_initials[words[0]]:
            return self._by_initials[words[0]][:1]
        is_plural = text.endswith("s") and all(word_at(tokens, each.start - 1) == "the" for tokens, each in uses)
        if is_plural and any(party.kind is Kind.PERSON for party in self._by_word[words[0][:-1]]):
            return [party for party in self._by_word[words[0][:-1]] if party.kind is Kind.PERSON]
        kinds = (Kind.PERSON,) if kind is Kind.PERSON else (Kind.PERSON, Kind.BODY)
        shortened = [party for party in near if party.kind in kinds and _shortens(words, party)]
        return shortened if len(shortened) == 1 else self._misspelt(text, Kind.PERSON)

    def _is_a_relative(self, party: Party, uses: Sequence[tuple[Tokens, Naming]]) -> bool:
        """A story about "President Okafor" may name Ada Okafor once, further down, and mean someone else."""
        (_, in_full), *again = (use for spelling in party.spellings for use in self._uses[spelling])
        is_earlier = self._order[uses[0][1].text] + _FAR_APART < self._order[in_full.text]
        return is_earlier and not again and not in_full.title and any(each.title for _, each in uses)

    def _misspelt(self, word: str, kind: Kind) -> list[Party]:
        alike = (party for party in self._by_word[fold(word)[:2] + "…"][:MOST_NAMESAKES] if party.kind is kind)
        return [party for party in alike if is_slip(party.name.split()[-1], word)][:1]

    def _new(self, text: str, kind: Kind | None, uses: Sequence[tuple[Tokens, Naming]]) -> list[Party]:
        words = words_of(text)
        if len(words) == 1 and all(_opens(*use) for use in uses) and not self._is_named_alone(kind, uses):
            return []
        is_a_word = (
            bool(re.fullmatch("[A-Z]+s", text))
            or words[0] in self._common
            or words[0] in lexicon.PLACES
            or words[0] in lexicon.A_BODY
        )
        if len(words) == 1 and is_a_word and (kind is None or not any(naming.title for _, naming in uses)):
            return []
        party = Party(kind or Kind.BODY, Counter([text]))
        self.parties.append(party)
        for word in {*words, words[-1][:2] + "…"}:
            self._by_word[word].append(party)
        for initials in {"".join(word[0] for word in words), _capitals(text)} if party.kind is not Kind.PERSON else ():
            self._by_initials[initials].append(party)
        return [party]

    def _is_named_alone(self, kind: Kind | None, uses: Sequence[tuple[Tokens, Naming]]) -> bool:
        """A lone word that opens its sentence has a capital anyway. "Boeing said" is a name, and "Critics said" not."""
        tokens, naming = uses[0]
        word = tokens[naming.end - 1]
        if (
            bare(word) in self._common
            or bare(word) in lexicon.SOMEONE
            or (re.search("[^su]s$", word.word) and not naming.kind)
        ):
            return False
        verbs = [word_at(tokens, grammar.after_adverbs(tokens, naming.end)) for tokens, naming in uses]
        is_certain = bool(kind) and bare(word) not in lexicon.BODIES | lexicon.PLACES
        return is_certain or any(verb in SPEECH_VERBS or verb in plain_deeds() for verb in verbs)

    def _kind(self, text: str, uses: Iterable[tuple[Tokens, Naming]]) -> Kind | None:
        """By its own words, or else by those around it."""
        words, votes = words_of(text), Counter[Kind]()
        for tokens, naming in uses:
            before, after = word_at(tokens, naming.start - 1), word_at(tokens, naming.end)
            is_placed = before in lexicon.BEFORE_A_PLACE or after in lexicon.AFTER_A_PLACE
            if naming.kind is Kind.PERSON and before == "the" and not naming.title:
                votes[Kind.BODY] += 1
            elif naming.kind:
                return naming.kind
            elif naming.title or (after == "," and word_at(tokens, naming.end + 1) == "who"):
                votes[Kind.PERSON] += 2
            elif len(words) > 1 and words[-1] in lexicon.PLACES:
                is_a_surname = after in SPEECH_VERBS or text.split()[-1] in self._uses
                votes[Kind.PERSON if is_a_surname and before not in ("the", "in", "on") else Kind.PLACE] += 1
            elif is_placed and not tokens[naming.end - 1].is_possessive:
                votes[Kind.PLACE] += 1
            elif before in ("the", "a", "an", "at") or "its" in (word_at(tokens, naming.end + n) for n in (1, 2)):
                votes[Kind.BODY] += 1
            elif 1 < len(words) < 5:
                votes[Kind.BODY if words[-1] in self._common and after not in SPEECH_VERBS else Kind.PERSON] += 1
        return votes.most_common(1)[0][0] if votes else None


def _opens(tokens: Tokens, naming: Naming) -> bool:
    return not naming.title and (naming.start == 0 or tokens[naming.start - 1].text in ':"“‘.?!—―')


def _shortens(words: list[str], party: Party) -> bool:
    """ "Norcross" for Norcross Chemical, "Imogen" for Imogen Varley, "City Council" for Millbrook City Council."""
    whole = words_of(party.name)
    is_its_end = party.kind is Kind.BODY and len(words) > 1 and whole[-len(words) :] == words
    is_of_a_place = whole[-1] in lexicon.OF_A_PLACE and len(words) == 1
    return is_its_end or (whole[: len(words)] == words and not is_of_a_place and words[0] not in lexicon.BODIES)


def _capitals(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isupper()).lower()
