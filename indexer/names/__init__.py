"""The people, places and organisations in an article. An extractor proposes candidates, and `linking` settles them."""
