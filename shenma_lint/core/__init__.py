"""The model, and what every step needs: URLs, dates, markup, engines and paths."""
