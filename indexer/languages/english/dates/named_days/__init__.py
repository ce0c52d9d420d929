"""What English adds to `indexer.languages.dates.named_days`: its `naming`, more `years`, and `short_names`."""
