money = ${ $amount }
list-and = and
list-or = or
