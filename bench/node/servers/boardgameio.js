// node servers/boardgameio.js PORT [POSTGRES_URL]

import { createRequire } from "node:module";
import { claim, HAND, newCards, newCells, SEATS, STRIDES } from "../workload.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { PostgresStore } = require("bgio-postgres");

const reference = {
  name: "reference",
  deltaState: true,
  disableUndo: true,
  setup: ({ random }) => {
    const deck = random.Shuffle(newCards());
    const hands = Array.from({ length: SEATS }, () => deck.splice(0, HAND));
    // An object, since its patches compare arrays in quadratic time.
    return { cells: { ...newCells() }, hands, deck, turn: 0, at: 0, die: 0 };
  },
  // Passing the turn in G is cheaper than ending one of its own turns.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    claim: {
      client: false,
      move: ({ G, playerID, random }, way) => {
        const seat = Number(playerID);
        if (seat !== G.turn || !(way in STRIDES)) return INVALID_MOVE;
        claim(G, G.cells, seat, way, random.D6());
        G.deck.push(G.hands[seat].shift());
        G.hands[seat].push(G.deck.shift());
      },
    },
  },
  playerView: ({ G, playerID }) => ({ cells: G.cells, turn: G.turn, at: G.at, die: G.die, hand: G.hands[playerID] }),
};

const [port, database] = process.argv.slice(2);
const db = database && new PostgresStore(database, { logging: false });
await Server({ games: [reference], db, origins: false }).run({ port: { port: Number(port), host: "127.0.0.1" } });
