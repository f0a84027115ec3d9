lobby-pace-relaxed = gemütlich
    .about = vier Tage für einen Spielzug, einer für eine Zwischenfrage
