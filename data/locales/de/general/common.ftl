# A no-break space keeps the sign with its number.
money = { $amount } $
