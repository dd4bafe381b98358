import pytest
from axe_playwright_python.sync_playwright import Axe

STATES = [
    "/",
    '/?word1=AEMT:1,2,3,4&word2=QQXZ:1&word3=PYCTR:1,2,3&size="4-4"&caption=Cats',
    "/?word1=TFEHT:1,3,4&word2=LEPPA:5&size=4&hints=1&hint=1&check=fete&check1=theft",
    "/?word1=TFEHT:1,3,4&word2=LEPPA:5&size=4&hints=1&check=feet&hint1=1",
    "/?word1=DFLIED:5,6&size=11+THE+4",
    "/?letters=antidisestablishmentarianism&size=28",
    "/wordle?guess1=crane&marks1=BYGBB&greys=x",
    "/wordle?guess1=antidisestablishmentarianism&marks1=GGY&hints=1&hint=2",
    "/ipa?guess1=ride&marks1=GYB",
    "/ipa?guess1=read",
    "/scrabble?language=hu&text=k%C3%B6zs%C3%A9g+quiz%0A%0Aty",
    "/scrabble?text=quiz&compare=1",
    "/tokenize?alphabet=a1z26&text=85121215231518124",
    "/tokenize?table=a,b&text=abx%0Aab",
    "/tokenize?text=Khoor+zruog&crack=1",
    "/tokenize?text=xy&table=Sign,Note,Letter%0Ax,first,H%0Ay,last,I",
    "/scrabble?text=quiz+cat+dog+emu+fox&compare=1",
    "/wordle?guess1=crane&marks1=BYBBB&guess2=sited&marks2=BBBGB",
    "/jumble/column?text=1.+RAMOJ%0ANAGLD+245",
    "/jumble/words?letters=retain",
    "/jumble/make?answer=cold+feet",
    "/nowhere",
]


@pytest.mark.parametrize(("theme", "width"), [("light", 1280), ("dark", 320)])
@pytest.mark.parametrize("path", STATES)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visit, path, theme, width):
    page = visit(path, color_scheme=theme, viewport={"width": width, "height": 800})
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")
    report = Axe().run(page)
    assert report.violations_count == 0, report.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
