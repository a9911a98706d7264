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
        "Kd7 leaves a worse position than Kf7, though no simple tactic or theme shows it."
    );
    assert_eq!(
        loses("4k3/7p/3pn3/8/3P4/8/8/4R1K1 b - -", "Ke7", "Kd7", "d5 h5 dxe6 h4"),
        [
            "Ke7 ignores a threat and loses a knight: d5 exploits the pin of the knight on e6 to the king on e7.",
            "Re7 ignore une menace et perd un cavalier : d5 exploite le clouage du cavalier en e6 sur le roi en e7."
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
    assert!(!english.contains("loses"), "{english}");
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

/// The English sentence for an error of `lost` centipawns.
fn told(fen: &str, played: &str, best: &str, refutation: &str, lost: i32) -> String {
    let [english, _] = explained(fen, played, (Centipawns(0), best), (Centipawns(-lost), refutation));
    english
}

#[test]
fn deeper_tactics_are_told() {
    for (fen, played, best, refutation, lost, expected) in [
        (
            "r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4",
            "Nxe5",
            "Nxd4 exd4 O-O d5 Bxd5 Nf6 Bb3",
            "Qg5 Bxf7+ Kd8 O-O Qxe5 c3 Ne6 d3",
            150,
            "Nxe5 loses a knight for 2 pawns in the end: Qg5 threatens both the knight on e5 and the pawn on g2.",
        ),
        (
            "r1b1kbnr/pppp1Npp/8/8/2BnP3/8/PPPP1PqP/RNBQK2R w KQkq - 0 6",
            "Rf1",
            "d3 Qxh1+ Kd2 Qxd1+ Kxd1 d5 Bxd5 Bg4+ Kd2 c6",
            "Qxe4+ Qe2 Nxe2 d3 Qg2 Nxh8 d5 Bxd5 Qxd5",
            220,
            "Rf1 loses the queen and a pawn, where d3 concedes only a rook: Qxe4+ Qe2 Nxe2.",
        ),
        (
            "r1bq1rk1/ppp1ppbp/2n3p1/4N1B1/2BPp3/8/PPP2PPP/R2Q1RK1 w - - 2 10",
            "Nxf7",
            "Nxc6 bxc6 Re1 h6 Bf4",
            "Rxf7 c3 h6 Bxf7+ Kxf7 Be3 Be6 f3",
            190,
            "Nxf7 loses a bishop and a knight for a rook and a pawn in the end: Rxf7 c3 h6 Bxf7+ Kxf7.",
        ),
        (
            "rnbq1rk1/ppp1ppbp/6p1/3p2B1/2BPN3/5N2/PPP2PPP/R2QK2R w KQ - 0 8",
            "O-O",
            "Bd3 dxe4 Bxe4 c5 c3",
            "dxe4 Ne5 c5 c3",
            60,
            "O-O gets nothing for a knight, lost either way, where Bd3 gets a pawn: Bd3 dxe4 Bxe4.",
        ),
        (
            "r1bqkbnr/2p2ppp/p2p4/1p2p3/4P3/1PN2N2/1PPP1PPP/R1BQ1RK1 b kq - 0 8",
            "c5",
            "c6 d4 Qc7",
            "Nxb5 f5 d3 Nf6",
            70,
            "c5 ignores a threat and loses a pawn: Nxb5 exploits the pin of the pawn on a6 to the rook on a8.",
        ),
        (
            "2kr1b1r/ppp1qpp1/2np1n1p/8/4PB2/1PNP1N2/1PP3PP/R2QR1K1 b - - 0 11",
            "d5",
            "a6 d4 g5",
            "exd5 Qb4 Ra4 Qb6+ Be3",
            190,
            "d5 loses a pawn: exd5 opens the line of the rook on e1 onto the queen on e7, and threatens the knight on c6 too.",
        ),
    ] {
        assert_eq!(told(fen, played, best, refutation, lost), expected);
    }
}

#[test]
fn a_quiet_error_is_told_by_what_differs_and_by_how_much_that_explains() {
    let fen = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4";
    let at = |lost| told(fen, "Bxc6", "d3 d6 c3", "bxc6 d3 d6", lost);
    let reason =
        "leaves Black with the bishop pair, unlike d3: after bxc6, only Black has bishops of both colours";
    assert!(at(60).starts_with(&format!("Bxc6 is a bad exchange that {reason}")), "{}", at(60));
    assert!(
        at(200).starts_with(&format!("Bxc6 is worse for no one reason, but in part as it {reason}")),
        "{}",
        at(200)
    );
    assert!(at(900).contains("no simple tactic or theme"), "{}", at(900));
}

#[test]
fn a_kings_shelter_that_is_torn_open_is_named_with_its_files() {
    let fen = "2r2rk1/1b3pp1/p2pqn1p/1pp1P3/4P2B/1PNP4/1PPQ2PP/R4RK1 b - - 0 17";
    let said =
        told(fen, "Qxe5", "Ne8 exd6 Nxd6 Rae1 c4 bxc4 bxc4 h3", "Bxf6 gxf6 Qxh6 Qg5 Qh3 Kg7 Rf3 Rh8", 120);
    assert!(
        said.contains("after Bxf6 gxf6 Qxh6, the king on g8 has no pawn close by on the files g and h"),
        "{said}"
    );
}
