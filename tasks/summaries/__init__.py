"""From a request to a timeline or a comparison."""
