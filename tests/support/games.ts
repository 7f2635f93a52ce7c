/** Links to the positions that tests share. */

export const board = (text: string) => `#board=${encodeURIComponent(text)}`;

export const WIN_617 =
  "8a 8b 8h 8h 5c 5d 5h c4 a4 2c 2a 2h 7h c1 2c 2h 84 84 c1 3c 38 3h c2 3c 3h ah 54 5a 5h 4h 1h " +
  "65 6h 4h 4h 8h 54 42 68 16 15 81 14 18 1h dh 1d 1h ah 5h 3a 3h 21 25 2h 2h 8h d7 57 17 2d 23 " +
  "2h d3 73 7h c8 48 4h 6h 4h 3h 6h 3h 6h 3h 4h 3h 8h 3h 7h 7h 3h 7h 4h 4h 8h 6h ah bh 8h 6h 8h";

/** Column 1 ends in the run Q♥ J♠ 10♥, cell b is taken, and column 8 is empty. */
export const ENDGAME = board(`Foundations: H-7 C-7 D-7 S-7
Freecells: - 8D - -
8C KD QH JS TH
KH 9S KS
9H QD
TC KC QS JD
TD 9C 8H
JC TS 9D 8S
QC JH`);

export const READY_TO_FINISH = board(`Foundations: H-8 C-8 D-8 S-8
KH QS JH TS 9H
KS QH JS TH 9S
KD QC JD TC 9D
KC QD JC TD 9C`);

export const LONGEST_COLUMN = board(`AC 2C 3C 4C 5C 6C KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH
KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD
KC QC JC TC 9C 8C 7C
KS JS 9S 7S 5S 3S AS
QH TH 8H 6H 4H 2H`);

/** The move `25` then leaves no move at all. */
export const BEFORE_A_DEAD_END = "#deal=39&moves=7a,1c,cb,7c,7d";

export const CIRCLING = "#deal=136&moves=4a,2c,5b,8d,56,34";

/** The move `68` then loses the game, with many moves still left. */
export const BEFORE_A_BLUNDER =
  "#deal=ms776850&moves=6c,3a,6d,7b,c5,12,74,78,71,87,4c,78,87,34,b3,32,8b,a8,82,81,4a,c4,83,84,8c,d8";

/** It cannot be won, and only the complete search can tell. */
export const SORTED_DEAL = board(
  ["A? K? Q? J? T? 9? 8?", "7? 6? 5? 4? 3? 2?"]
    .flatMap((column) => ["C", "D", "H", "S"].map((suit) => column.replaceAll("?", suit)))
    .join("\n"),
);

/** The solver runs out of budget on it, after a second or two. */
export const TOO_HARD_TO_TELL = "#deal=ms982&cells=2";
