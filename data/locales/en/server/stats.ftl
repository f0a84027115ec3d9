### /stats

command-stats = stats
    .about = See the record of this server or of one person
    .member = member
    .member-about = Whose record; the server's if left out

learning-stats-of = ### The legend of { $name }
learning-stats-server = ### The legends of this server
learning-stats-none = No finished game yet. `/game new` opens one.
learning-stats-games = **Games:** { $games } · **Wins:** { $wins } · **Best score:** { $best } LP
learning-stats-games-server = **Games:** { $games } · **Won by people:** { $wins } · **Best score:** { $best } LP
learning-stats-winners = **Most wins:** { $people }
learning-stats-characters = **Favourite characters**
learning-stats-character = - { $name }: played { $games }×, won { $wins }×
learning-stats-sources = **Where the LP came from**
learning-stats-source = - { $name }: { $lp } LP ({ $share }%)
learning-final-scoring = Final scoring
learning-stats-turn = **A typical turn takes** { $time }

stats-rating = **Rating:** { $rating } · place { $place } of { $of } · { $record }
stats-deadlines = **Deadlines kept:** { $kept } of { $of }
stats-faro = **Faro:** place { $place } · { $record }
stats-faro-record = nights: { $nights }, won: { $wins }, points: { $points }
stats-faro-regulars = **Most points at Faro:** { $people }
stats-past-games = **Latest games**
stats-place = place { $place } of { $of }
stats-role-player = ended early
stats-role-dropout = dropped out
stats-role-substitute = stood in
stats-other-gains = Everything else
stats-wounds = Wounds
stats-lost-in-play = Lost in play
stats-loss = - { $name }: { $lp } LP
stats-total = - **In all: { $lp } LP**
stats-own = My record
stats-member-gone = That person has left this server.
stats-picture-title = Rating of { $name }
stats-picture-axis = rated games
stats-picture-alt = A chart of the rating from game to game: { $ratings }.
