"""The learned mention detector: boundary taggers, a linear span scorer, then boosted trees."""
