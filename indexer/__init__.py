"""Files in, dated and searchable articles out."""
