"""The ISO 639-1 code of a language, however an export names it."""

import functools
import re
import unicodedata

from indexer.languages.codes import NAMES

# Each code with its three-letter codes, and the names that the vendors' exports use, without their accents.
_LANGUAGES = """
    af afr afrikaans | ar ara arabic arabe arabisch | bg bul bulgarian | bn ben bengali | ca cat catalan catala
    | cs ces cze czech cestina | cy cym wel welsh cymraeg | da dan danish dansk
    | de deu ger german deutsch allemand aleman tedesco alemao duits | el ell gre greek
    | en eng english englisch anglais ingles inglese engels
    | es spa spanish espanol castellano spanisch espagnol spagnolo espanhol spaans | et est estonian
    | eu eus baq basque euskara | fa fas per persian farsi | fi fin finnish suomi
    | fr fra fre french francais franzosisch frances francese frans | ga gle irish gaeilge | gl glg galician galego
    | he heb hebrew | hi hin hindi | hr hrv croatian hrvatski | hu hun hungarian magyar | id ind indonesian
    | is isl ice icelandic | it ita italian italiano italienisch italien italiaans | ja jpn japanese | ko kor korean
    | la lat latin | lt lit lithuanian | lv lav latvian | ms msa may malay
    | nl nld dut dutch nederlands niederlandisch neerlandais | no nor nob nno norwegian norsk | pl pol polish polski
    | pt por portuguese portugues portugiesisch portugais portoghese | ro ron rum romanian
    | ru rus russian russisch russe русскии | sk slk slo slovak | sl slv slovenian slovene | sr srp serbian
    | sv swe swedish svenska | sw swa swahili | ta tam tamil | th tha thai | tr tur turkish turkce | uk ukr ukrainian
    | ur urd urdu | vi vie vietnamese | yi yid yiddish | zh zho chi chinese
"""
_CODES = {name: names[0] for names in map(str.split, _LANGUAGES.split("|")) for name in names}
_CODES |= {name.lower(): code for code, name in NAMES.items() if name.isalpha()}
_TAG = re.compile(r"([a-z]{2})(?:[-_][a-z\d]{2,8})*")
_NO_LANGUAGE = ("un", "xx", "zz")


@functools.lru_cache(maxsize=256)
def language_code(name: str) -> str:
    """`de` for `de-AT`, `ger` or `GERMAN; DEUTSCH`. Of several languages the first, and "" for what is none."""
    letters = unicodedata.normalize("NFKD", name[:100].strip().removesuffix(".").casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    first = re.split(r"\s*[;,/|]", plain)[0]
    if tag := _TAG.fullmatch(first):
        return "" if tag[1] in _NO_LANGUAGE else tag[1]
    return next((_CODES[word] for word in re.findall(r"\w{3,}", first) if word in _CODES), "")
