"""What names have in common in every language: how they are shortened, linked within an article, and misspelt."""
