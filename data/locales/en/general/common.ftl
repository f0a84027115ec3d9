money = ${ $amount }
