# « de le », « à le » et « de un » sont contractés une fois la phrase assemblée.

## Pièces et coups

phrase-role = { $role ->
    [pawn] pion
    [knight] cavalier
    [bishop] fou
    [rook] tour
    [queen] dame
   *[king] roi
}
phrase-the = { $role ->
    [rook] la
    [queen] la
   *[other] le
} { phrase-role }
phrase-a = { $role ->
    [rook] une
    [queen] une
   *[other] un
} { phrase-role }
phrase-man = { phrase-the } en { $square }
phrase-one = { $role ->
    [queen] la dame
   *[other] { phrase-a }
}
phrase-several = { $count } { phrase-role }s
phrase-side = { $side ->
    [White] Blancs
   *[Black] Noirs
}
phrase-and = { $first } et { $last }
phrase-trade = { $taken } contre { $given }
phrase-mate = { $back_rank ->
    [true] un mat du couloir en { $moves }
   *[false] un mat en { $moves }
}
phrase-mate-on = le mat en { $square }
phrase-promotion = une promotion
phrase-because = {" "}: { $fact }
phrase-because-after = {" "}: après { $moves }, { $fact }
phrase-starting-with = , en commençant par { $first }

## Ce que fait une faute

error-allows = { $payoff ->
    [mate] permet { $prize }
    [promotion] permet la promotion d’un pion
    [slow] perd { $prize } à terme
   *[material] perd { $prize }
}
error-misses = { $payoff ->
    [mate] manque { $prize }
    [promotion] manque l’occasion de promouvoir un pion
    [slow] manque l’occasion de { error-win } { $prize } à terme
   *[material] manque l’occasion de { error-win } { $prize }
}
error-win = { $back ->
    [true] regagner
   *[false] gagner
}
error-ignores-threat = ignore une menace et { $claim }
error-loses-more = { $claim }, alors que { $best } concède seulement { $prize }
error-wins-less = rapporte seulement { $less }, alors que { $best } rapporte { $prize }
error-gets-less = { $nothing ->
    [true] n’obtient rien
   *[false] obtient seulement { $less }
} pour { $lost }, une perte inévitable, alors que { $best } obtient { $more }
error-double-threat = permet { $reply }, qui { $does }
error-cannot-prevent = ne peut empêcher { $prize }
error-draws = { $over ->
    [true] annule la partie
   *[false] permet la nulle
} par { $rule ->
    [stalemate] pat
    [material] matériel insuffisant
    [fifty] la règle des cinquante coups
   *[repetition] répétition
}
error-leaves = laisse aux { phrase-side } { $what }, contrairement à { $best }
error-gives-up = abandonne { $what }, que { $best } conserve
error-passes-up = renonce à { $what }
error-spares = manque l’occasion de laisser aux { phrase-side } { $what }
error-relieves = laisse les { phrase-side } régler un problème, { $what }, que { $best } fait durer
error-in-part = est moins bon sans raison unique, mais en partie parce qu’il { $clause }
error-bad-exchange = est un mauvais échange qui { $clause }
error-also = { $first } ; de plus, il { $second }
error-unexplained = laisse une moins bonne position que { $best }, sans tactique ni thème simple pour le montrer
error-unknown = est moins bon que { $best }

## Comment agit une tactique

motif-hanging = capture { phrase-the } en prise en { $square }
motif-fork = prend en fourchette { $first } et { $second }
motif-skewer = prend en enfilade { $first } et { $second }
motif-discovered = attaque à la découverte { $second } avec { $first }
motif-discovered-check = donne un échec à la découverte avec { $first }
motif-trapped = enferme { $first }, qui n’a plus de case sûre
motif-pin = cloue { $first } sur { $second }
motif-old-pin = exploite le clouage de { $first } sur { $second }
motif-guard-taken = élimine { $first }, qui défend { $second }
motif-overloaded = surcharge { $first }, qui doit à la fois reprendre et défendre { $second }
motif-guard-driven = dévie { $first } de la défense de { $second }
motif-double-threat = menace à la fois { $first } et { $second }
motif-opened-line = ouvre la ligne de { $piece } sur { $first }, et menace aussi { $second }

## Traits positionnels

name-exposedKing = { $more ->
    [true] un roi plus exposé
   *[false] une brèche dans l’abri du roi
}
fact-exposedKing = { $men } n’a aucun pion proche sur { $count ->
    [one] la colonne
   *[other] les colonnes
} { $files }
name-uncastledKing = un roi au centre
fact-uncastledKing = { $men } n’a pas encore roqué
name-strandedKing = un roi retenu au centre
fact-strandedKing = { $men } ne peut plus roquer
name-kingAttack = { $more ->
    [true] une attaque plus forte
   *[false] une attaque sur le roi
}
fact-kingAttack = { $men } visent les cases autour de { $others }
name-centralKing = un roi plus central
fact-centralKing = { $men } { $count ->
    [0] est en plein centre
    [one] est à un pas du centre
   *[other] est à { $count } pas du centre
}
name-advancedKing = un roi plus actif
fact-advancedKing = { $men } a atteint sa { $count }e rangée
name-isolatedPawn = { $more ->
    [true] un autre pion isolé
   *[false] un pion isolé
}
fact-isolatedPawn = { $men } n’a aucun pion ami sur les colonnes voisines
name-doubledPawns = { $more ->
    [true] d’autres pions doublés
   *[false] des pions doublés
}
fact-doubledPawns = { $men } partagent une colonne
name-backwardPawn = { $more ->
    [true] un autre pion arriéré
   *[false] un pion arriéré
}
fact-backwardPawn = { $men } est en retard sur ses voisins, et un pion adverse le retient
name-passedPawn = { $more ->
    [true] des pions passés plus dangereux
   *[false] un pion passé
}
fact-passedPawn = aucun pion ne peut arrêter { $men }, à { $count ->
    [one] un pas
   *[other] { $count } pas
} de la dernière rangée
name-centralPawn = { $more ->
    [true] un centre de pions plus fort
   *[false] un pion au centre
}
fact-centralPawn = { $men } tient une case centrale
name-advancedPawn = plus d’espace
fact-advancedPawn = { $men } se tient dans le camp adverse
name-openFile = { $more ->
    [true] plus de lignes ouvertes pour les tours
   *[false] une colonne pour une tour
}
fact-openFile = { $men } dispose de la colonne { $count ->
    [2] ouverte
   *[1] semi-ouverte
} { $files }
name-seventhRank = { $more ->
    [true] une seconde tour sur la septième rangée
   *[false] une tour sur la septième rangée
}
fact-seventhRank = { $men } s’est infiltrée
name-outpost = { $more ->
    [true] un second avant-poste
   *[false] un avant-poste
}
fact-outpost = { $men } est soutenu par un pion, et aucun pion ne peut le chasser
name-centralKnight = { $more ->
    [true] un second cavalier centralisé
   *[false] un cavalier centralisé
}
fact-centralKnight = { $men } est posté au milieu de l’échiquier
name-rimKnight = { $more ->
    [true] un second cavalier à la bande
   *[false] un cavalier à la bande
}
fact-rimKnight = { $men } se tient au bord de l’échiquier
name-bishopPair = la paire de fous
fact-bishopPair = seuls les { phrase-side } ont des fous des deux couleurs
name-undeveloped = un développement plus lent
fact-undeveloped = { $men } { $count ->
    [one] est sur sa case
   *[other] sont sur leurs cases
} de départ
name-passivePiece = { phrase-a } { $more ->
    [true] plus à l’étroit
   *[false] à l’étroit
}
fact-passivePiece = { $men } { $count ->
    [0] étouffe parmi ses propres pièces
    [one] ne contrôle qu’une case
   *[other] ne contrôle que { $count } cases
}
name-activePiece = { phrase-a } plus { $role ->
    [rook] active
    [queen] active
   *[other] actif
}
fact-activePiece = { $men } contrôle { $count } cases
name-badBishop = { $more ->
    [true] un plus mauvais fou
   *[false] un mauvais fou
}
fact-badBishop = { $men } a { $count } de ses propres pions sur sa couleur
name-pinnedPiece = une pièce clouée
fact-pinnedPiece = { $men } subit un clouage sur { $others }
name-weakPawn = { $more ->
    [true] plus de pression sur leurs pions
   *[false] un pion sous pression
}
fact-weakPawn = aucun pion ne défend { $men } contre { $others }
name-chasedPiece = une perte de temps
fact-chasedPiece = { $others } harcèle { $men }
name-simplified = une finale plus simple
fact-simplified = les { phrase-side } ont l’avantage matériel, contre { $count ->
    [0] aucune pièce
    [one] une seule pièce
   *[other] seulement { $count } pièces
}

## Ce que fait un bon coup

move-mates = fait échec et mat
move-wins = { $payoff ->
    [mate] force { $prize }
    [promotion] promeut un pion
    [back] regagne { $prize }
   *[material] gagne { $prize }
}
move-promotes = promeut le pion en { phrase-role }
move-takes = prend { $victim }
move-trades = échange { phrase-a } contre { $victim }
move-checks = fait échec
move-leaves-check = pare l’échec
move-threatens = menace { $target }
move-saves = pare la menace sur { $target }
move-stops-mate = empêche { $target }
move-castles = fait roquer le roi
move-undermines = mine { $ward } en attaquant { $guard }
move-undermines-by-taking = mine { $ward }
move-undermines-shelter = mine l’abri du roi en attaquant { $man }
move-prepares-lever = se prépare à miner { $ward } depuis { $square }
move-seventh = porte { phrase-the } sur la septième rangée
move-heads-for-seventh = prépare l’entrée sur la septième rangée en { $square }
move-pushes-passer = pousse un pion passé
move-makes-passer = crée un pion passé
move-central-pawn = avance un pion central
move-bears-on-centre = lutte pour la case centrale { $square }
move-develops = développe { phrase-the }
move-outpost = installe le cavalier sur un avant-poste
move-heads-for-outpost = amène le cavalier à portée de l’avant-poste { $square }
move-centralises = poste le cavalier au milieu de l’échiquier
move-reroutes = redirige le cavalier vers { $square }
move-king-to-centre = rapproche le roi du centre
move-king-forward = fait monter le roi
move-king-heads-for = met le roi en route vers { $square }
move-king-to-pawn = dirige le roi vers le pion en { $square }
move-breaks-pair = brise la paire de fous
move-open-file = occupe la colonne ouverte { $file }
move-half-open-file = occupe la colonne semi-ouverte { $file }
move-diagonal = occupe la diagonale de { $first } à { $last }
move-opens-line = ouvre une ligne pour { $man }
move-joins-attack = rejoint l’attaque sur { $man }
move-space = gagne de l’espace à l’aile { $queenside ->
    [true] dame
   *[false] roi
}
move-presses = fait pression sur { $man }
move-scope = donne à { phrase-the } { $new } cases au lieu de { $old }
