"""Play: rolls, advancement and the ledger."""
