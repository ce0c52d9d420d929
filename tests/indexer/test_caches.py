import functools
import gc

from indexer.analysis import analyse
from indexer.caches import REMEMBERED
from indexer.records import Article
from indexer.stores.fields import search_text


def test_no_cache_of_an_ingest_holds_more_than_the_one_size():
    for language in ("en", "de"):
        article = Article("Angela Merkel met Dr. Müller in Köln on 3 May 2010.", language=language)
        search_text(analyse(article, "rules").article)
    caches = [found for found in gc.get_objects() if type(found) is functools._lru_cache_wrapper]
    sizes = {cache.cache_info().maxsize or 0 for cache in caches if str(cache.__module__).startswith("indexer.")}
    assert max(sizes) == REMEMBERED
