"""The fixed part of our convention: other tag sets, and how stems and endings are written."""

import re
import unicodedata

from corpus import Analysis, Morpheme, is_hangul

KAIST = {
    "NNG": "ncn ncpa ncps", "NNP": "nq", "NNB": "nbn nbu", "NP": "npp npd", "NR": "nnc nno", "VV": "pvg pvd",
    "VA": "paa pad", "VX": "px", "VCP": "jp", "MM": "mmd mma", "MAG": "mag mad", "MAJ": "maj", "IC": "ii",
    "JKS": "jcs", "JKC": "jcc", "JKG": "jcm", "JKO": "jco", "JKB": "jca jct", "JKV": "jcv", "JKQ": "jcr",
    "JC": "jcj", "JX": "jxt jxc jxf", "EP": "ep", "EF": "ef", "EC": "ecs ecx ecc", "ETN": "etn", "ETM": "etm",
    "XPN": "xp", "XSN": "xsn", "XSV": "xsv", "XSA": "xsm", "XSM": "xsa", "SF": "sf", "SP": "sp", "SS": "sl sr",
    "SL": "f", "SW": "su",
}  # fmt: skip
TAGS = {old: new for new, olds in KAIST.items() for old in olds.split()} | {"SSO": "SS", "SSC": "SS", "SB": "SN"}
REWRITTEN: dict[Morpheme, Analysis] = {
    ("세요", "EF"): (("시", "EP"), ("어요", "EF")),
    ("으세요", "EF"): (("으시", "EP"), ("어요", "EF")),
    ("예요", "EF"): (("에요", "EF"),),
    ("아니", "VA"): (("아니", "VCN"),),
    **{(typed, "EP"): ((meant, "EP"),) for typed, meant in zip("엇앗엿겟", "었었었겠", strict=True)},
}
SUBJECTS = {"나": "내", "저": "제", "너": "네"}
CODAS = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ"


def respell(form: str, word: Analysis) -> Analysis:
    out: list[Morpheme] = []
    for part, tag in word:
        tag = "SW" if tag.startswith("W_") else TAGS.get(tag, tag)
        for morpheme in REWRITTEN.get((part, tag), ((part, tag),)):
            out[-1:] = combine(form, out[-1], morpheme) if out else [morpheme]
    return as_typed(form, shorten_quotation(form, out))


def combine(form: str, before: Morpheme, morpheme: Morpheme) -> list[Morpheme]:
    (left, left_tag), (right, tag) = before, morpheme
    if tag == "Z_CODA" and is_hangul(left[-1]) and right in CODAS:  # 습니당
        return [(left[:-1] + chr(ord(left[-1]) + CODAS.index(right) + 1), left_tag)]
    if tag == "XSM":  # 조용히
        return [(left + right, "MAG")]
    # A root is no word without its suffix: 깨끗하. Kiwi takes some roots, such as 꼼꼼, for adverbs.
    if (tag in ("XSA", "XSV") and left_tag == "XR") or (tag == "XSA" and left_tag == "MAG" and len(left) > 1):
        return [(left + right, "VA" if tag == "XSA" else "VV")]
    if left.endswith("되") and tag in ("EC", "EF") and right in ("요", "서", "도", "야", "야지"):  # 되 for 돼
        return [before, ("어" + right, tag)]
    if left in SUBJECTS and left_tag == "NP" and right == "가" and SUBJECTS[left] + "가" in form:
        return [(SUBJECTS[left], "NP"), morpheme]
    if left.endswith("거") and left_tag in ("NNB", "NP") and tag.startswith("J") and left not in form:  # 그건
        return [(left[:-1] + "것", left_tag), morpheme]
    return [before, morpheme]


def shorten_quotation(form: str, word: list[Morpheme]) -> list[Morpheme]:
    """Kiwi restores 먹는다고 해 from 먹는대; we keep the ending that is written."""
    for at, (ending, tag) in enumerate(word[:-2]):
        if tag == "EC" and re.search("[다라자냐려]고$", ending) and word[at + 1][0] == "하" and ending[-2:] not in form:
            end = at + 2
            while end < len(word) and word[end][1].startswith("E"):
                end += 1
            typed = re.sub("[^가-힣]+$", "", form)
            starts = [i for i, syllable in enumerate(typed) if initial(syllable) == initial(ending[-2])]
            if starts and all(other.startswith("S") for _, other in word[end:]):
                start = next((i for i in starts if i >= len(typed) - (end - at - 1)), starts[-1])
                return [*word[:at], (ending[:-2] + typed[start:], word[end - 1][1]), *word[end:]]
    return word


def as_typed(form: str, word: list[Morpheme]) -> Analysis:
    """Kiwi corrects misspelt nouns and particles; we correct only stems and endings."""
    initials = "".join(map(initial, form))
    for at, (part, tag) in enumerate(word):
        fused = at + 1 < len(word) and (word[at + 1][0] in CODAS or word[at + 1][1] == "VCP")
        if tag in ("NNG", "NNP", "XR", "MAG", "IC") and part not in form and not fused:
            start = initials.find("".join(map(initial, part)))
            if start < 0:
                return ()
            word[at] = (form[start : start + len(part)], tag)
    return tuple(word)


def initial(character: str) -> str:
    return unicodedata.normalize("NFD", character)[0]
