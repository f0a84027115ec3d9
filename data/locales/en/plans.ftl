lobby-pace-relaxed = relaxed
    .about = four days for a turn, one for a question out of turn
