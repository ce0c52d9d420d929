"""The place and the agency that stand before a dispatch's first words."""

import re

from indexer.languages.letters import CAPITAL

_AGENCY = rf"\((?:{CAPITAL}[\w.&]{{1,14}}+(?:[ /-]\w{{1,14}}+){{0,2}}|[a-z]{{2,4}}(?:[/-]\w{{2,8}}){{0,3}})\)"
_NAME = rf"{CAPITAL}[\w'’.]{{0,20}}(?:[ /-]{{1,3}}(?:[a-z]{{1,3}}[ '’-]){{0,2}}{CAPITAL}[\w'’]{{0,20}}+){{0,3}}"
_DAY = r"(?:[a-z]{2}\ )?\d\d?(?:er|\.)?(?:\ (?:de\ )?[^\W\d]{3,10}\.?)?(?:\ (?:de\ )?\d{4})?"
_PLACE = rf"{_NAME}(?:\ \({_NAME}\))?(?:,\ {_NAME})?(?:,?\ {_DAY})?"
_DASH = r"(?:\.?\ ?[–—]|\.\ ?-|\ --?(?=\s))"

DATELINE = re.compile(
    rf"""
    (?: (?:{_PLACE}[.,]?\ ?)? {_AGENCY} \ ? (?:{_DASH}|[-:])  # Berlin (dpa) -     Madrid, 3 may (EFE).-
        (?: (?<=\)\ -) \ {CAPITAL}{{3}}[^\n,]{{0,24}},\ {_DAY}\ - )?  # (ANSA) - ROMA, 14 LUG -
      | {_PLACE} \ \((?:dpa|sda|APA|afp|AFP|EFE|Lusa|Reuters)\)      # Bern (sda)
      | {_PLACE} {_DASH}                                             # ROMA -
    ) \s*+ (?={CAPITAL}|["“„«»¿¡\d]|$)
    """,
    re.VERBOSE,
)
