"""From plain words to the articles that they are about.

`question` reads the words. `feedback` finds the surest articles, and learns the story's profile from them. `members`
reads the store's candidates, best first, until the story runs out. `verdict` says whether the archive has the story
at all, and `story` puts these together.
"""
