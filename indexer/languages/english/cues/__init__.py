"""What the wording of an English sentence tells a summarizer."""
