"""What requests return. The records have the shape of their JSON, with dates as ISO prefixes."""
