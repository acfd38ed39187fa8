// node servers/colyseus.js PORT

import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { claim, HAND, newCards, newCells, SEATS, STRIDES } from "../workload.js";

const Cell = schema(
  { x: t.uint8(), y: t.uint8(), terrain: t.string(), owner: t.int8(), gold: t.uint8(), wet: t.boolean() },
  "Cell",
);
const Hand = schema({ cards: t.map("string") }, "Hand");
const State = schema(
  { cells: t.array(Cell), hands: t.map(Hand).view(), turn: t.uint8(), at: t.uint8(), die: t.uint8() },
  "State",
);

class Reference extends Room {
  maxClients = SEATS;
  state = new State({ turn: 0, at: 0, die: 0 });
  deck = newCards();
  moves = 0;

  onCreate() {
    this.patchRate = null; // A patch goes out with each move, and no timer runs.
    this.state.cells.push(...newCells().map((cell) => new Cell(cell)));
    for (let seat = 0; seat < SEATS; seat++) {
      const hand = new Hand();
      for (let slot = 0; slot < HAND; slot++) hand.cards.set(String(slot), this.deck.shift());
      this.state.hands.set(String(seat), hand);
    }
    this.onMessage("claim", (client, way) => this.claim(client.userData, way));
  }

  onJoin(client) {
    client.userData = this.clients.length - 1;
    client.view = new StateView();
    client.view.add(this.state.hands.get(String(client.userData)));
  }

  claim(seat, way) {
    if (seat !== this.state.turn || !(way in STRIDES)) return;
    claim(this.state, this.state.cells, seat, way, 1 + Math.floor(Math.random() * 6));
    const { cards } = this.state.hands.get(String(seat));
    const oldest = String(Math.floor(this.moves++ / SEATS) % HAND);
    this.deck.push(cards.get(oldest));
    cards.set(oldest, this.deck.shift());
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("reference", Reference);
await server.listen(Number(process.argv[2]), "127.0.0.1");
