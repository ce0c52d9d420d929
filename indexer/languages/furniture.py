"""The marks of a page's furniture in any language, as a regular expression: links, bullets, and text cut short."""

MARKS = r"https?:|www\.|\|(?<=\ \|)\ |©|•|►|@(?<=\w@)\w|=(?<=[a-z]=)\w|\.\.\.\W*$|…\W*$"
