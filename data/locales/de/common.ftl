# A no-break space keeps the sign with its number.
money = { $amount } $
list-and = und
list-or = oder
