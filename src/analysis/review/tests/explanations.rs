use super::*;

/// The English and the French explanation of `played`, which is the only move of its game.
fn explained(fen: &str, played: &str, best: (Score, &str), refutation: (Score, &str)) -> [String; 2] {
    [Language::English, Language::French].map(|language| {
        let english = reviewed(&format!("[FEN \"{fen}\"]\n\n{played} *"), &[], Language::English).game;
        let review = reviewed(&english.to_pgn(language), &[(1, best, refutation)], language);
        review.record.moves[0].verdict.clone().unwrap().explanation.unwrap()
    })
}

fn loses(fen: &str, played: &str, best: &str, refutation: &str) -> [String; 2] {
    explained(fen, played, (Centipawns(0), best), (Centipawns(-500), refutation))
}

#[test]
fn a_loss_of_material_is_told_with_its_motif() {
    assert_eq!(
        loses("3qk3/8/8/8/8/2N5/7P/4K3 b - -", "Qd5", "Ke7", "Nxd5 Kd7"),
        [
            "Qd5 loses the queen: Nxd5 takes the hanging queen on d5.",
            "Dd5 perd la dame : Cxd5 capture la dame en prise en d5."
        ]
    );
    assert_eq!(
        loses("r3k2r/8/8/4N3/8/8/7P/4K3 b - -", "Kd8", "Rf8", "Nf7+ Ke7 Nxh8 Rxh8 h3"),
        [
            "Kd8 loses a rook for a knight: Nf7+ forks the king on d8 and the rook on h8.",
            "Rd8 perd une tour contre un cavalier : Cf7+ prend en fourchette le roi en d8 et la tour en h8."
        ]
    );
    assert_eq!(
        loses("4k3/4n3/3p4/8/3P4/8/8/4R1K1 b - -", "Kd7", "Kf7", "Kf2 Kd8")[0],
        "Kd7 leaves a worse position than Kf7, though no simple tactic shows it."
    );
    assert_eq!(
        loses("4k3/7p/3pn3/8/3P4/8/8/4R1K1 b - -", "Ke7", "Kd7", "d5 h5 dxe6 h4"),
        [
            "Ke7 loses a knight: d5 exploits the pin of the knight on e6 to the king on e7.",
            "Re7 perd un cavalier : d5 exploite le clouage du cavalier en e6 sur le roi en e7."
        ]
    );
}

#[test]
fn what_the_error_took_is_set_against_what_it_loses() {
    let [english, _] = loses("4k3/8/2p5/3n4/8/8/7P/3QK3 w - -", "Qxd5", "Qc2", "cxd5 Ke2");
    assert_eq!(english, "Qxd5 loses the queen for a knight: cxd5 takes the hanging queen on d5.");
}

#[test]
fn material_that_was_lost_anyway_explains_nothing() {
    let [english, _] = loses("r7/2Nk4/8/8/8/6B1/7P/4K3 b - -", "Kc6", "Ke7 Nxa8 Ke6", "Nxa8 Kb7");
    assert!(english.contains("no simple tactic"), "{english}");
}

#[test]
fn mates_are_told_whether_allowed_or_missed() {
    let fen = "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - -";
    assert_eq!(
        explained(fen, "Rb7", (Centipawns(0), "g3"), (Mate(-2), "Ra1+ Rb1 Rxb1#")),
        [
            "Rb7 allows a back-rank mate in 2: Ra1+ Rb1 Rxb1#.",
            "Tb7 permet un mat du couloir en 2 : Ta1+ Tb1 Txb1#."
        ]
    );
    let fen = "7k/8/6K1/8/8/8/8/5Q2 w - -";
    assert_eq!(
        explained(fen, "Qc1", (Mate(1), "Qf8#"), (Centipawns(2000), "Kg8"))[0],
        "Qc1 misses mate in 1: Qf8#."
    );
    assert_eq!(
        explained(fen, "Qf7", (Mate(1), "Qf8#"), (Centipawns(0), "")),
        ["Qf7 draws the game by stalemate.", "Df7 annule la partie par pat."]
    );
}

#[test]
fn a_missed_tactic_is_told_by_the_better_line() {
    let best = (Centipawns(500), "Nc7+ Kd7 Nxa8 Kc6");
    assert_eq!(
        explained("r3k3/8/8/3N4/8/8/7P/4K3 w - -", "h3", best, (Centipawns(0), "Kd7"))[0],
        "h3 misses the chance to win a rook: Nc7+ forks the king on e8 and the rook on a8."
    );
}
