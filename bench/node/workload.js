// The reference game's figures and opening position, as in bench/reference/.

export const SEATS = 4;
export const HAND = 7;
export const CELLS = 100;
export const STRIDES = { east: 1, south: 10 };

const TERRAINS = ["sand", "rock", "palm", "reef"];
const DECK = 100;

export function newCells() {
  return Array.from({ length: CELLS }, (_, at) => ({
    x: at % 10,
    y: Math.floor(at / 10),
    terrain: TERRAINS[at % TERRAINS.length],
    owner: -1,
    gold: 0,
    wet: at % 3 === 0,
  }));
}

export function newCards() {
  return Array.from({ length: SEATS * HAND + DECK }, (_, number) => `card-${number}`);
}

/** Roll, then claim three cells in a row. `cells` may be an array or an object keyed by number. */
export function claim(state, cells, seat, way, die) {
  state.die = die;
  state.at = (state.at + die * 7) % CELLS;
  for (let step = 0; step < 3; step++) {
    const cell = cells[(state.at + step * STRIDES[way]) % CELLS];
    cell.owner = seat;
    cell.gold = (cell.gold + die) % 100;
  }
  state.turn = (seat + 1) % SEATS;
}

export function wayOf(move) {
  return move % 3 ? "east" : "south";
}
