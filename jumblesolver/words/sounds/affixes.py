"""The usual starts and endings of words, with their sounds as `speech` writes them."""

from typing import NamedTuple

_STARTS = "a:@ be:B@ con:K@N de:D@ dis:D@S e:i em:@M en:@N ex:@KS im:@M in:@N re:R@ un:@N"
_ENDINGS = (
    "a:@ al:@L an:@N ance:@NS ant:@NT ar:@R ate:eT ation:e$@N d:D ed:D el:@L en:@N ent:@NT er:@R "
    "ers:@RZ ery:@Ri es:@Z est:@ST et:@T ful:F@L ia:i@ ian:i@N ic:@K ie:i ies:iZ in:@N ing:@9 "
    "ion:@N ions:@NZ ish:@$ ist:@ST it:@T ity:@Ti ive:@V ize:yZ le:@L ly:Li ment:M@NT n:N ness:N@S "
    "o:o on:@N or:@R ous:@S r:@R ry:Ri s:Z st:ST ter:T@R tion:$@N ty:Ti um:@M us:@S y:i"
)


class Affix(NamedTuple):
    start: str  # Either this or the end is empty.
    end: str
    sounds: str

    def said_with(self, word_sounds: str) -> str:
        """
        >>> Affix("", "ing", "@9").said_with("SThR")
        'SThR@9'
        """
        return self.sounds + word_sounds if self.start else word_sounds + self.sounds


def _listed(text: str) -> dict[str, str]:
    return dict(entry.split(":") for entry in text.split())


ENDINGS = _listed(_ENDINGS)
AFFIXES = [
    *(Affix(start, "", sounds) for start, sounds in _listed(_STARTS).items()),
    *(Affix("", end, sounds) for end, sounds in ENDINGS.items()),
]
