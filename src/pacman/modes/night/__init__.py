"""The Long Night: nine generated hours, with light as a rule and charms between them."""
