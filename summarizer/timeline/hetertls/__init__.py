"""HeterTLS (You et al. 2022). docs/hetertls.md maps the paper to these modules."""
