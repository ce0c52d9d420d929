"""Languages with no table of their own."""

import pytest

from indexer.languages import for_code
from indexer.periods import Period


@pytest.mark.parametrize(
    ("code", "text", "values"),
    [
        ("nl", "Op 14 juli 2021, op 3 mei, in mei 2019 en in 2018.", "2021-07-14 2021-05-03 2019-05 2018"),
        ("nl", "In juli 14 mensen, 2000 huizen, €1999, 3 mar, 31 april 2010, 2021-45-99, /2021-07-15/.", ""),
        ("ru", "14 июля 2021 года, 9-го мая, в марте 2020 г.", "2021-07-14 2021-05-09 2020-03"),
        ("cs", "Dne 14. července 2021 a 14. 7. 2021", "2021-07-14 2021-07-14"),
        ("hu", "2021. július 14-én, május 3-án, 2021. 07. 14.", "2021-07-14 2021-05-03 2021-07-14"),
        ("tr", "14 Temmuz 2021'de, 3 MAYIS 2020", "2021-07-14 2020-05-03"),
        ("ar", "في ١٤ يوليو ٢٠٢١ وفي 3 مايو/أيار 2019", "2021-07-14 2019-05-03"),
        ("hi", "१४ जुलाई २०२१ को और 3 मई को", "2021-07-14 2021-05-03"),
        ("ja", "2021年7月14日に雨、5月3日にも。2020年3月、2000人", "2021-07-14 2021-05-03 2020-03"),
        ("ko", "2021년 7월 14일에, 5월 3일, 2020년 3월에", "2021-07-14 2021-05-03 2020-03"),
        ("th", "เมื่อวันที่ 14 กรกฎาคม 2564 ฝนตก", "2021-07-14"),
        ("vi", "ngày 14 tháng 11 năm 2020", "2020-11-14"),
        ("no", "den 14. juli 2021", "2021-07-14"),
        ("tl", "Hulyo 14, 2021 at 03/04/2015", "2021-07-14 2015-03-04"),
        ("xx", "2021-07-14, 03/04/2015, 3 mai", "2021-07-14 2015-04-03"),
    ],
)
def test_digits_and_the_names_of_months_are_read(code, text, values):
    found = for_code(code).find_dates(text, Period.of(2021, 8, 10))
    assert " ".join(mention.period.iso for mention in found) == values
