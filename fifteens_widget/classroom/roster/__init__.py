"""Class lists, as schools export them. Nothing but names gets past here."""
