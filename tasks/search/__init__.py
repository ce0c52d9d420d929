"""From a query to its articles: matching, ranking, counts and names."""
