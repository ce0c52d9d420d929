"""The forms of a date in every tabled language, in the order that they are tried. They are made of `pieces`."""

from indexer.languages.dates import numerals
from indexer.languages.dates.scanner import Rule, Scanner
from indexer.languages.tabled.dates import readers
from indexer.languages.tabled.dates.lexicon import Lexicon
from indexer.languages.tabled.dates.passage import Passage

# fmt: off
_RULES: tuple[Rule[Passage], ...] = (
    # 2021-07-14; 14.7.2021; 14/07/21; 07/2021; 14-jul-2021
    *((readers.numeric, rule) for rule in numerals.DAYS),
    (readers.numeric, numerals.MONTH),
    (readers.stamp, r"(?P<day>\d\d?)~[-/]~<:month>~[-/]~(?P<year>(?:19|20)?\d\d)<whole>"),
    # 11-M; Ley 39/2015, de 1 de octubre
    (readers.named_day, r"<named_day>(?!-\w| \d{4})"),
    (readers.cited_day, r"\d{1,4}/(?P<year>(?:19|20)\d\d)~, <of> <:day> <of> <:month>(?! <of> \d)"),
    # The 3 of "del 3 al 5 de mayo" or "samedi 3 et dimanche 4 mai"
    (readers.first_of_days,
        r"<pointed>(?:<any_weekday> |<day_unit> )?<first:day>"
        r"(?=(?:~, <day>){0,4}<to>(?:<any_weekday>(?:~,)? )?(?:<day_unit> )?<:day><in_month>)"),
    # hoy, jueves 3 de mayo; am Montag, den 14. Juli 2021; le 1er mai dernier; 14 de março do ano passado
    (readers.day_and_month,
        r"(?:<shift>(?:~,)? (?=<any_weekday>))?<pointed><on_weekday>?(?:<day_unit> )?<:day><in_month>"),
    # Ostermontag 1916; mai 68; el pasado mes de mayo; im Juni desselben Jahres
    (readers.holiday, r"<pointed><:holiday>(?:<of_year>| <after:pointer_after>)?"),
    (readers.month_and_short_year, r"<month:full_month> (?P<year>[4-9]\d)<whole>(?! <of>|<to>\d)"),
    (readers.month, r"<pointed>(?:<month_unit> <of> )?<:month>(?:<of_year>| <after:pointer_after>)?"),
    # quarta-feira (14); jeudi 12; am 14.7.
    (readers.weekday_and_day, r"<pointed><weekday:any_weekday>(?:~\(<bracketed:day>\)|(?:,? <day_unit>)? <:day>)"),
    (readers.day_and_month_in_digits, r"(?P<day>\d\d?)(?:\.(?=\d\d?\.)|/)(?P<month>\d\d?)(?![./]?\d)"),
    # el lunes de la semana pasada; lundi dernier; Dienstagabend; ayer, miércoles; gestern Abend
    (readers.weekday_of_week,
        r"<weekday:any_weekday> (?:<of> )?(?:<article> )?<pointed><unit:single_unit>(?: <after:pointer_after>)?"),
    (readers.weekday, r"<pointed><weekday:any_weekday>(?: <part_of_day>)?(?: <after:pointer_after>)?"),
    (readers.shift, r"<:shift>(?:(?:~,)? <weekday:any_weekday>(?! (?:<day>|<pointer_after>)))?(?: <part_of_day>)?"),
    # hace casi dos años; drei Tage später
    (readers.counted, r"<before:count_before> (?:<:hedge> )?<:count> <:unit>(?: <after:count_after>)?"),
    (readers.counted, r"<:count> <:unit> <after:count_after>"),
    # los años 80; die 1980er Jahre; siglo XIX; XIXe siècle; 19. Jahrhundert
    (readers.decade, r"<decade_before> '?(?P<number>(?:1\d|20)?\d0(?!\w)|<ten>)(?!<to>\d{3}[1-9])"),
    (readers.decade, r"(?P<number>(?:1\d|20)?\d0)-?~<decade_after>"),
    (readers.decade, r"<number:spelled_decade>"),
    (readers.century, r"<century_before> (?P<number><roman>|\d\d?)(?!\w)(?: <:before_christ>)?"),
    (readers.century,
        r"(?P<number><roman>|\d\d?(?! )|<ordinal>)<ordinal_mark>? <century_after>(?: <:before_christ>)?"),
    # el próximo día 14; im vergangenen Jahr; l'anno scorso; a finales de año
    (readers.day_alone, r"(?:<before:pointer_before> <day_unit> )?(?=\d)<:day>"),
    (readers.pointed_unit, r"<before:pointer_before> (?P<unit><single_unit>|<part_of_day>)(?! \d{4}\b)"),
    (readers.pointed_unit, r"(?P<unit><single_unit>|<part_of_day>) <after:pointer_after>"),
    (readers.current_unit,
        r"<part_of_period> (?:<of> )?(?:<article> )?(?P<unit><month_unit>|<year_unit>)"
        r"(?! (?:<pointer_after>|\d|(?:<of> )?(?:<month>|\d)))"),
    # um 18 Uhr; vers 8 h 30; am Nachmittag
    (readers.time, r"<time>(?:~<unit:after_time>|(?!\w))"),
    (readers.time_of_day, r"<time_of_day>(?! (?:<of>|<pointer_after>|\w{2,8} <any_weekday><to>))"),
    # 44 v. Chr.; 1914-18; 1914; nell'85
    (readers.era_year, r"<year:era_year>"),
    (readers.two_years, r"(?P<first>\d{4})<dash>(?P<second>\d{4}|\d\d)<whole>(?![-/]\d|\.? <month>)"),
    (readers.year, r"\d{3,4}<whole>"),
    (readers.short_year, r"\d\d<whole>"),
)
# fmt: on

# No part of a sum such as "1.250,5" or "40%" opens a date.
_OPENER = r"<opener>|(?=\d)(?<!\d[.,:])(?!\d{1,3}(?:,\d|\.\d{3}\b|~%))|<roman><ordinal_mark>? <century_after>"


def scanner(lexicon: Lexicon) -> Scanner[Passage]:
    return Scanner(lexicon.notation, _RULES, _OPENER)
