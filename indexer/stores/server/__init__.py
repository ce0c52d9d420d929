"""The store on a search server: Elasticsearch 8 or 9, or OpenSearch."""
