//! A mailbox board with make and unmake, as a first engine has it.

/// A piece is its FEN letter.
pub const EMPTY: u8 = b'.';

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    /// For castling, the rook's square.
    pub to: usize,
    /// A lower-case letter.
    pub promotion: Option<u8>,
    pub is_castle: bool,
}

#[derive(Clone)]
pub struct Board {
    pub fault: &'static str,
    pub squares: [u8; 64],
    pub is_white: bool,
    /// A bit for each rook that may castle.
    pub rights: u64,
    pub en_passant: Option<usize>,
}

pub struct Undo {
    /// The squares that changed, and what they held.
    squares: Vec<(usize, u8)>,
    rights: u64,
    en_passant: Option<usize>,
}

impl Move {
    pub fn castled_squares(self) -> (usize, usize) {
        let rank = self.from & 56;
        if self.to > self.from { (rank + 6, rank + 5) } else { (rank + 2, rank + 3) }
    }

    pub fn name(self, chess960: bool) -> String {
        let to = if self.is_castle && !chess960 { self.castled_squares().0 } else { self.to };
        let letters = [self.from, to].map(|square| [b'a' + square as u8 % 8, b'1' + square as u8 / 8]);
        letters.into_iter().flatten().chain(self.promotion).map(char::from).collect()
    }
}

impl Board {
    pub fn from_fen(fen: &str, fault: &'static str) -> Self {
        let fields: Vec<&str> = fen.split(' ').collect();
        let mut squares = Vec::new();
        for symbol in fields[0].rsplit('/').flat_map(str::bytes) {
            squares.extend(if symbol.is_ascii_digit() {
                vec![EMPTY; usize::from(symbol - b'0')]
            } else {
                vec![symbol]
            });
        }
        let right = |letter: u8| {
            let file = match letter.to_ascii_lowercase() {
                b'k' => 7,
                b'q' => 0,
                file => file - b'a',
            };
            1 << (file + if letter.is_ascii_uppercase() { 0 } else { 56 })
        };
        let en_passant = match fields[3].as_bytes() {
            [file, rank] => Some(usize::from(file - b'a' + 8 * (rank - b'1'))),
            _ => None,
        };
        let rights = fields[2].bytes().filter(u8::is_ascii_alphabetic).map(right).sum();
        Self { fault, squares: squares.try_into().unwrap(), is_white: fields[1] == "w", rights, en_passant }
    }

    pub fn has(&self, fault: &str) -> bool {
        self.fault == fault
    }

    /// The mover's piece of a kind.
    pub fn ours(&self, kind: u8) -> u8 {
        if self.is_white { kind.to_ascii_uppercase() } else { kind }
    }

    pub fn kind(&self, square: usize) -> u8 {
        self.squares[square].to_ascii_lowercase()
    }

    pub fn is_ours(&self, square: usize) -> bool {
        self.squares[square] != EMPTY && self.squares[square].is_ascii_uppercase() == self.is_white
    }

    pub fn is_theirs(&self, square: usize) -> bool {
        self.squares[square] != EMPTY && !self.is_ours(square)
    }

    pub fn is_en_passant(&self, played: Move) -> bool {
        self.kind(played.from) == b'p' && self.en_passant == Some(played.to)
    }

    pub fn make(&mut self, played: Move) -> Undo {
        let mut undo = Undo { squares: Vec::new(), rights: self.rights, en_passant: self.en_passant };
        let changes = self.changes(played);
        self.rights &= !self.lost_rights(played);
        let is_double_push = self.kind(played.from) == b'p' && played.from.abs_diff(played.to) == 16;
        self.en_passant = is_double_push.then_some((played.from + played.to) / 2);
        for (square, piece) in changes {
            undo.squares.push((square, std::mem::replace(&mut self.squares[square], piece)));
        }
        self.is_white = !self.is_white;
        undo
    }

    /// What a move puts where, in order.
    fn changes(&self, played: Move) -> Vec<(usize, u8)> {
        let Move { from, to, promotion, .. } = played;
        if played.is_castle {
            let (king_to, rook_to) = played.castled_squares();
            let (king, rook) = ((king_to, self.ours(b'k')), (rook_to, self.ours(b'r')));
            return match self.fault {
                "castling-leaves-the-rook" => vec![(from, EMPTY), king],
                "chess960-unmoved-rook-vanishes" => vec![(from, EMPTY), rook, (to, EMPTY), king],
                _ => vec![(from, EMPTY), (to, EMPTY), king, rook],
            };
        }
        let promotion = promotion.map(|kind| if self.has("always-queens") { b'q' } else { kind });
        let mut changes =
            vec![(from, EMPTY), (to, promotion.map_or(self.squares[from], |kind| self.ours(kind)))];
        let removes_a_pawn = match self.fault {
            "en-passant-leaves-the-pawn" => false,
            "any-piece-takes-en-passant" => self.en_passant == Some(to),
            _ => self.is_en_passant(played),
        };
        changes.extend(removes_a_pawn.then_some((to ^ 8, EMPTY)));
        changes
    }

    fn lost_rights(&self, Move { from, to, .. }: Move) -> u64 {
        let home = if self.is_white { 0 } else { 56 };
        let by_mover = match self.kind(from) {
            b'k' => 0xFF << home,
            b'r' if self.has("moved-rook-keeps-its-right") => 0,
            b'r' if self.has("rook-on-the-file-ends-the-right") => 1 << (home + from % 8),
            _ => 1 << from & 0xFF << home,
        };
        match self.fault {
            "captured-rook-keeps-its-right" => by_mover,
            "rook-takes-rook-ends-one-right" if self.rights & 1 << from != 0 => by_mover,
            _ => by_mover | u64::from(self.is_theirs(to)) << to,
        }
    }

    pub fn unmake(&mut self, played: Move, undo: &Undo) {
        let (landed, victim) = (self.squares[played.to], undo.squares[1].1);
        self.restore(undo);
        match self.fault {
            "unmake-forgets-the-victim" if !played.is_castle => self.squares[played.to] = EMPTY,
            "unmake-keeps-the-promoted-piece" if played.promotion == Some(victim.to_ascii_lowercase()) => {
                self.squares[played.to] = landed;
            }
            "unmake-forgets-the-rights" => self.rights &= !self.lost_rights(played),
            "unmake-of-a-promotion-crashes" => {
                assert!(played.promotion.is_none(), "the piece list is overrun")
            }
            _ => {}
        }
    }

    /// Takes a move back without fault.
    fn restore(&mut self, undo: &Undo) {
        undo.squares.iter().rev().for_each(|&(square, piece)| self.squares[square] = piece);
        (self.is_white, self.rights, self.en_passant) = (!self.is_white, undo.rights, undo.en_passant);
    }
}
