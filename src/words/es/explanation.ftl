# «de el» y «a el» se contraen una vez compuesta la frase.

## Piezas y jugadas

phrase-role = { $role ->
    [pawn] peón
    [knight] caballo
    [bishop] alfil
    [rook] torre
    [queen] dama
   *[king] rey
}
phrase-the = { $role ->
    [rook] la
    [queen] la
   *[other] el
} { phrase-role }
phrase-a = { $role ->
    [rook] una
    [queen] una
   *[other] un
} { phrase-role }
phrase-man = { phrase-the } de { $square }
phrase-one = { $role ->
    [queen] la dama
   *[other] { phrase-a }
}
phrase-several = { $count } { $role ->
    [pawn] peones
    [bishop] alfiles
   *[other] { phrase-role }s
}
phrase-side = { $side ->
    [White] las blancas
   *[Black] las negras
}
phrase-and = { $first } y { $last }
phrase-trade = { $taken } por { $given }
phrase-mate = { $back_rank ->
    [true] un mate del pasillo en { $moves }
   *[false] un mate en { $moves }
}
phrase-mate-on = el mate en { $square }
phrase-promotion = una coronación
phrase-because = : { $fact }
phrase-because-after = : tras { $moves }, { $fact }
phrase-starting-with = , empezando por { $first }

## Lo que hace un error

error-allows = { $payoff ->
    [mate] permite { $prize }
    [promotion] permite coronar un peón
    [slow] pierde { $prize } a la larga
   *[material] pierde { $prize }
}
error-misses = { $payoff ->
    [mate] deja escapar { $prize }
    [promotion] deja escapar la ocasión de coronar un peón
    [slow] deja escapar la ocasión de { error-win } { $prize } a la larga
   *[material] deja escapar la ocasión de { error-win } { $prize }
}
error-win = { $back ->
    [true] recuperar
   *[false] ganar
}
error-ignores-threat = ignora una amenaza y { $claim }
error-loses-more = { $claim }, mientras que { $best } solo cede { $prize }
error-wins-less = solo consigue { $less }, mientras que { $best } consigue { $prize }
error-gets-less = { $nothing ->
    [true] no obtiene nada
   *[false] solo obtiene { $less }
} por { $lost }, una pérdida inevitable, mientras que { $best } obtiene { $more }
error-double-threat = permite { $reply }, que { $does }
error-cannot-prevent = no puede evitar { $prize }
error-draws = { $over ->
    [true] hace tablas
   *[false] permite las tablas
} por { $rule ->
    [stalemate] ahogado
    [material] material insuficiente
    [fifty] la regla de las cincuenta jugadas
   *[repetition] repetición
}
error-leaves = deja a { phrase-side } con { $what }, a diferencia de { $best }
error-gives-up = abandona { $what }, que { $best } conserva
error-passes-up = renuncia a { $what }
error-spares = deja escapar la ocasión de dejar a { phrase-side } con { $what }
error-relieves = deja a { phrase-side } resolver un problema, { $what }, que { $best } mantiene
error-in-part = es peor sin una razón única, pero en parte porque { $clause }
error-bad-exchange = es un mal cambio que { $clause }
error-also = { $first }; además, { $second }
error-unexplained = deja una posición peor que { $best }, sin táctica ni tema sencillo que lo muestre
error-unknown = es peor que { $best }

## Cómo funciona una táctica

motif-hanging = captura { phrase-the } que cuelga en { $square }
motif-fork = hace una horquilla a { $first } y a { $second }
motif-skewer = hace una enfilada a { $first } y a { $second }
motif-discovered = ataca a la descubierta { $second } con { $first }
motif-discovered-check = da un jaque a la descubierta con { $first }
motif-trapped = encierra { $first }, que no tiene casilla segura
motif-pin = clava { $first } contra { $second }
motif-old-pin = aprovecha la clavada de { $first } contra { $second }
motif-guard-taken = elimina { $first }, que defiende { $second }
motif-overloaded = sobrecarga { $first }, que debe recapturar y a la vez defender { $second }
motif-guard-driven = desvía { $first } de la defensa de { $second }
motif-double-threat = amenaza a la vez { $first } y { $second }
motif-opened-line = abre la línea de { $piece } sobre { $first }, y amenaza también { $second }

## Rasgos posicionales

name-exposedKing = { $more ->
    [true] un rey más expuesto
   *[false] una brecha en el refugio del rey
}
fact-exposedKing = { $men } no tiene ningún peón cerca en { $count ->
    [one] la columna
   *[other] las columnas
} { $files }
name-uncastledKing = un rey en el centro
fact-uncastledKing = { $men } aún no ha enrocado
name-strandedKing = un rey retenido en el centro
fact-strandedKing = { $men } ya no puede enrocar
name-kingAttack = { $more ->
    [true] un ataque más fuerte
   *[false] un ataque al rey
}
fact-kingAttack = { $men } apuntan a las casillas que rodean a { $others }
name-centralKing = un rey más central
fact-centralKing = { $men } { $count ->
    [0] está en pleno centro
    [one] está a un paso del centro
   *[other] está a { $count } pasos del centro
}
name-advancedKing = un rey más activo
fact-advancedKing = { $men } ha llegado a su { $count }ª fila
name-isolatedPawn = { $more ->
    [true] otro peón aislado
   *[false] un peón aislado
}
fact-isolatedPawn = { $men } no tiene ningún peón amigo en las columnas vecinas
name-doubledPawns = { $more ->
    [true] más peones doblados
   *[false] peones doblados
}
fact-doubledPawns = { $men } comparten columna
name-backwardPawn = { $more ->
    [true] otro peón retrasado
   *[false] un peón retrasado
}
fact-backwardPawn = { $men } va por detrás de sus vecinos, y un peón rival lo frena
name-passedPawn = { $more ->
    [true] peones pasados más peligrosos
   *[false] un peón pasado
}
fact-passedPawn = ningún peón puede parar { $men }, a { $count ->
    [one] un paso
   *[other] { $count } pasos
} de la última fila
name-centralPawn = { $more ->
    [true] un centro de peones más fuerte
   *[false] un peón en el centro
}
fact-centralPawn = { $men } ocupa una casilla central
name-advancedPawn = más espacio
fact-advancedPawn = { $men } está en campo rival
name-openFile = { $more ->
    [true] más líneas abiertas para las torres
   *[false] una columna para una torre
}
fact-openFile = { $men } dispone de la columna { $count ->
    [2] abierta
   *[1] semiabierta
} { $files }
name-seventhRank = { $more ->
    [true] una segunda torre en la séptima fila
   *[false] una torre en la séptima fila
}
fact-seventhRank = { $men } se ha infiltrado
name-outpost = { $more ->
    [true] un segundo puesto avanzado
   *[false] un puesto avanzado
}
fact-outpost = { $men } tiene el apoyo de un peón, y ningún peón puede expulsarlo
name-centralKnight = { $more ->
    [true] un segundo caballo centralizado
   *[false] un caballo centralizado
}
fact-centralKnight = { $men } está situado en medio del tablero
name-rimKnight = { $more ->
    [true] un segundo caballo en la banda
   *[false] un caballo en la banda
}
fact-rimKnight = { $men } está en el borde del tablero
name-bishopPair = la pareja de alfiles
fact-bishopPair = solo { phrase-side } tienen alfiles de ambos colores
name-undeveloped = un desarrollo más lento
fact-undeveloped = { $men } { $count ->
    [one] está en su casilla
   *[other] están en sus casillas
} de origen
name-passivePiece = { phrase-a } { $more ->
    [true] con menos juego
   *[false] con poco juego
}
fact-passivePiece = { $men } { $count ->
    [0] no puede salir de entre sus propias piezas
    [one] solo controla una casilla
   *[other] solo controla { $count } casillas
}
name-activePiece = { phrase-a } más { $role ->
    [rook] activa
    [queen] activa
   *[other] activo
}
fact-activePiece = { $men } controla { $count } casillas
name-badBishop = { $more ->
    [true] un alfil peor
   *[false] un alfil malo
}
fact-badBishop = { $men } tiene { $count } de sus propios peones en su color
name-pinnedPiece = una pieza clavada
fact-pinnedPiece = { $men } sufre una clavada contra { $others }
name-weakPawn = { $more ->
    [true] más presión sobre sus peones
   *[false] un peón bajo presión
}
fact-weakPawn = ningún peón defiende { $men } contra { $others }
name-chasedPiece = una pérdida de tiempo
fact-chasedPiece = { $others } hostiga { $men }
name-simplified = un final más sencillo
fact-simplified = { phrase-side } tienen ventaja material, contra { $count ->
    [0] ninguna pieza
    [one] una sola pieza
   *[other] solo { $count } piezas
}

## Lo que hace una buena jugada

move-mates = da jaque mate
move-wins = { $payoff ->
    [mate] fuerza { $prize }
    [promotion] corona un peón
    [back] recupera { $prize }
   *[material] gana { $prize }
}
move-promotes = corona { phrase-a }
move-takes = toma { $victim }
move-trades = cambia { phrase-a } por { $victim }
move-checks = da jaque
move-leaves-check = para el jaque
move-threatens = amenaza { $target }
move-saves = para la amenaza sobre { $target }
move-stops-mate = impide { $target }
move-castles = enroca el rey
move-undermines = socava { $ward } atacando { $guard }
move-undermines-by-taking = socava { $ward }
move-undermines-shelter = socava el refugio del rey atacando { $man }
move-prepares-lever = se prepara para socavar { $ward } desde { $square }
move-seventh = lleva { phrase-the } a la séptima fila
move-heads-for-seventh = prepara la entrada en la séptima fila por { $square }
move-pushes-passer = empuja un peón pasado
move-makes-passer = crea un peón pasado
move-central-pawn = avanza un peón central
move-bears-on-centre = lucha por la casilla central { $square }
move-develops = desarrolla { phrase-the }
move-outpost = instala el caballo en un puesto avanzado
move-heads-for-outpost = pone el caballo a un salto del puesto avanzado { $square }
move-centralises = sitúa el caballo en medio del tablero
move-reroutes = redirige el caballo hacia { $square }
move-king-to-centre = acerca el rey al centro
move-king-forward = adelanta el rey
move-king-heads-for = pone al rey en camino hacia { $square }
move-king-to-pawn = dirige el rey hacia el peón de { $square }
move-breaks-pair = rompe la pareja de alfiles
move-open-file = ocupa la columna abierta { $file }
move-half-open-file = ocupa la columna semiabierta { $file }
move-diagonal = ocupa la diagonal de { $first } a { $last }
move-opens-line = abre una línea para { $man }
move-joins-attack = se suma al ataque contra { $man }
move-space = gana espacio en el flanco de { $queenside ->
    [true] dama
   *[false] rey
}
move-presses = presiona { $man }
move-scope = da a { phrase-the } { $new } casillas en lugar de { $old }
