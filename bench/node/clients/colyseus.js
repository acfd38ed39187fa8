import { Client } from "@colyseus/sdk";
import { SEATS, wayOf } from "../workload.js";
import { Arrivals } from "./table.js";

export async function openTable(url) {
  const client = new Client(url);
  const arrivals = new Arrivals();
  const seats = [];
  while (seats.length < SEATS) {
    const room = await (seats.length ? client.joinById(seats[0].roomId) : client.create("reference"));
    if (!room.state?.cells?.length) await new Promise((resolve) => room.onStateChange.once(resolve));
    room.onStateChange(() => arrivals.arrived());
    seats.push(room);
  }
  let moves = 0;
  return {
    move() {
      seats[moves % SEATS].send("claim", wayOf(moves++));
      return arrivals.of(SEATS);
    },
    views: () =>
      seats
        .map(({ state }) => state.toJSON())
        .map(({ cells, hands }) => ({ cells, hands: Object.values(hands).map(({ cards }) => Object.values(cards)) })),
  };
}
