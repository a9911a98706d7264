use super::*;
use crate::chess::testing::position;
use crate::notation::parse_moves;

fn explained(fen: &str, line: &str, language: Language) -> Option<Explanation> {
    let start = position(fen);
    let score = if line.ends_with('#') { Score::Mate(1) } else { Score::Centipawns(0) };
    explain_moves(&start, &parse_moves(&start, line).unwrap(), score, language)
}

#[test]
fn a_move_is_told_by_what_it_does() {
    for (fen, line, text, themes) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "Ra8#", "Ra8# is checkmate.", ""),
        (
            "r3k3/8/8/3N4/8/8/7P/4K3 w - -",
            "Nc7+ Kd7 Nxa8 Kc6",
            "Nc7+ wins a rook: Nc7+ forks the king on e8 and the rook on a8.",
            "",
        ),
        (
            "4k3/8/4p3/3p4/5P2/8/8/4K3 w - -",
            "f5 Ke7",
            "f5 threatens the pawn on e6, undermines the pawn on d5 by attacking the pawn on e6 and gains space on the kingside.",
            "undermining space",
        ),
        (
            "1r4k1/5pp1/7p/8/8/7P/5PP1/R5K1 w - -",
            "Ra7 Kf8",
            "Ra7 takes the rook to the seventh rank and puts pressure on the pawn on f7.",
            "seventhRank pressure",
        ),
        ("1r4k1/p4pp1/7p/8/8/7P/P4PP1/R5K1 w - -", "Rd1 Kf8", "Rd1 takes the open d-file.", "openLine"),
        (
            "4k3/8/3p4/4p3/4P3/2N5/8/4K3 w - -",
            "Nd5 Kd7",
            "Nd5 puts the knight on an outpost.",
            "knightPlacement",
        ),
        (
            "6k1/5p2/8/8/8/8/5P2/6K1 w - -",
            "Kg2 Kg7",
            "Kg2 brings the king towards the centre.",
            "kingActivity",
        ),
        (
            "4k3/8/1p6/2p5/2P5/8/P7/4K3 w - -",
            "a4 Ke7 a5",
            "a4 prepares to undermine the pawn on c5 from a5 and gains space on the queenside.",
            "undermining space",
        ),
        (
            "rq3rk1/5p1p/6p1/8/7P/8/5PP1/RQ3RK1 w - -",
            "h5 Kg7",
            "h5 undermines the king's shelter by attacking the pawn on g6 and gains space on the kingside.",
            "undermining space",
        ),
        ("8/7k/8/8/8/8/7P/6K1 w - -", "Kf1 Kg6 Ke2", "Kf1 starts the king on its way to e2.", "kingActivity"),
        ("startpos", "Nf3 d5", "Nf3 develops the knight.", "development"),
        ("6k1/8/8/4p3/3N4/8/8/6K1 w - -", "Nb3 Kf7", "Nb3 meets the threat to the knight on d4.", ""),
    ] {
        let found = explained(fen, line, Language::English).unwrap();
        assert_eq!((found.text.as_str(), found.themes.join(" ").as_str()), (text, themes));
    }
}

#[test]
fn a_move_with_no_point_gets_no_sentence() {
    assert_eq!(explained("startpos", "a3 e5", Language::English), None);
}

#[test]
fn prepositions_merge_with_articles() {
    let fork =
        |language| explained("r3k3/8/8/3N4/8/8/7P/4K3 w - -", "Nc7+ Kd7 Nxa8 Kc6", language).unwrap().text;
    assert_eq!(
        fork(Language::Spanish),
        "Cc7+ gana una torre: Cc7+ hace una horquilla al rey de e8 y a la torre de a8."
    );
}
