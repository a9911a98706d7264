"""A sentence in French or Spanish makes the claims of the English one, which is checked on the board."""

import re

LETTERS = {"fr": "RDTFC", "es": "RDTAC"}
MEN = {
    "en": "pawn|knight|bishop|rook|queen|king",
    "fr": "pion|cavalier|fou|tour|dame|roi",
    "es": "peón|caballo|alfil|torre|dama|rey",
}
#: Each claim in the three languages. A sentence makes it as many times in each.
CLAIMS = [
    row.split(" / ")
    for row in r"""
White / Blancs / blancas
Black / Noirs / negras
loses / perd / pierde
in the end / à terme / a la larga
misses / manque / deja escapar
wins? back / regagner? / recuperar?
cannot prevent / ne peut empêcher / no puede evitar
ignores a threat / ignore une menace / ignora una amenaza
concedes only / concède seulement / solo cede
gains only / rapporte seulement / solo consigue
gets nothing / n’obtient rien / no obtiene nada
lost either way / perte inévitable / pérdida inevitable
(check)?mate / mat / mate
back-rank / couloir / pasillo
promot\w+ / prom[oe]\w+ / coron\w+
hanging / en prise / que cuelga
forks / fourchette / horquilla
skewers / enfilade / enfilada
discovered / découverte / descubierta
check(mate)? / échec / jaque
traps / enferme / encierra
pins / cloue / clava
the pin|is pinned / clouage / (la|sufre una) clavada
removes / élimine / elimina
overloads / surcharge / sobrecarga
drives / dévie / desvía
threatens both / menace à la fois / amenaza a la vez
opens the line / ouvre la ligne / abre la línea
stalemate / pat / ahogado
repetition / répétition / repetición
insufficient / insuffisant / insuficiente
fifty / cinquante / cincuenta
no simple tactic / sans tactique / sin táctica
in part / en partie / en parte
bad exchange / mauvais échange / mal cambio
unlike / contrairement / a diferencia
gives up / abandonne / abandona
passes up / renonce / renuncia
solve a problem / régler un problème / resolver un problema
no pawn close / aucun pion proche / ningún peón cerca
yet to castle / pas encore roqué / aún no ha enrocado
no longer castle / ne peut plus roquer / ya no puede enrocar
bear down / visent / apuntan
more central king / roi plus central / rey más central
has reached / a atteint / ha llegado
isolated / isolé / aislado
doubled / doublés / doblados
backward / arriéré / retrasado
passed / passés? / pasados?
holds a central / tient une case centrale / ocupa una casilla central
space / espace / espacio
half-open / semi-ouverte / semiabierta
seventh / septième / séptima
outpost / avant-poste / puesto avanzado
middle of the board / milieu de l’échiquier / medio del tablero
rim / bande / banda
bishop pair / paire de fous / pareja de alfiles
at home / de départ / de origen
cramped / étroit / juego
more active / plus acti\w+ / más activ\w+
its colour / sa couleur / su color
pressure / pression / presi(ón|ona)
harries / harcèle / hostiga
simpler / plus simple / más sencillo
trades / échange un\w* / cambia
meets / pare / para (el jaque|la amenaza)
stops / empêche / impide
undermines / mine / socava
shelter by / abri du roi en / refugio del rey atacando
to undermine / à miner / para socavar
on its way / en route / en camino
develops / développe / desarrolla
castles / fait roquer / enroca
reroutes / redirige / redirige
king forward / monter le roi / adelanta el rey
towards the centre / rapproche le roi / acerca el rey
diagonal / diagonale / diagonal
opens a line / ouvre une ligne / abre una línea
joins / rejoint / se suma
queenside / aile dame / flanco de dama
""".strip().splitlines()
]


def facts(text: str, code: str) -> list[object]:
    """The moves, squares and numbers in their order, and the men that are named or counted."""
    english = text.translate(str.maketrans(LETTERS.get(code, "KQRBN"), "KQRBN"))
    moves = re.findall(r"O-O[-O]*|\b[KQRBN]?[a-h]?\d?x?[a-h]\d(?:=.)?[+#]?|\b\d+", english)
    men = re.findall(rf"\b({MEN[code]}) (?:on|en|de|en prise en|que cuelga en) ([a-h]\d)", text)
    return [moves, [(MEN[code].split("|").index(name), square) for name, square in men]]


def check_translation(english: str, translated: str, code: str) -> None:
    assert facts(english, "en") == facts(translated, code)
    for role, word in zip(MEN["en"].split("|"), MEN[code].split("|"), strict=True):
        is_named = re.search(rf"\b{word.replace('ó', '[oó]')}(s|es)?\b", translated)
        assert is_named or not re.search(rf"\b{role}s?\b", english), role
    for claim in CLAIMS:
        patterns = claim[0], claim[list(MEN).index(code)]
        counts = {
            len(re.findall(rf"\b(?:{words})\b", text))
            for words, text in zip(patterns, (english, translated), strict=True)
        }
        assert len(counts) == 1, claim
