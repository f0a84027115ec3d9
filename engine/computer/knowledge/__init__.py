"""What a seat can work out: distances, odds, unseen cards and what rivals are likely to do."""
