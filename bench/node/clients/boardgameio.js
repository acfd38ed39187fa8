// Speaks its socket protocol directly: its own client would make the generator the bottleneck.

import { applyPatch } from "rfc6902";
import { io } from "socket.io-client";
import { SEATS, wayOf } from "../workload.js";
import { Arrivals, request } from "./table.js";

export async function openTable(url, { checked }) {
  const { matchID } = await request("POST", `${url}/games/reference/create`, { numPlayers: SEATS });
  const arrivals = new Arrivals();
  const seats = [];
  // All join before any connects: on Postgres, a join and a connection overwrite each other's record of the seats.
  for (let number = 0; number < SEATS; number++) {
    const playerID = String(number);
    const joined = await request("POST", `${url}/games/reference/${matchID}/join`, { playerID, playerName: "P" });
    seats.push({ playerID, credentials: joined.playerCredentials });
  }
  for (const seat of seats) {
    const socket = io(`${url}/reference`, { transports: ["websocket"], forceNew: true });
    seat.socket = socket;
    socket.emit("sync", matchID, seat.playerID, seat.credentials, SEATS);
    seat.state = await new Promise((resolve) => socket.once("sync", (_, { state }) => resolve(state)));
    socket.on("patch", (_match, _from, _to, operations) => {
      if (checked) applyPatch(seat.state, operations);
      arrivals.arrived();
    });
  }
  let moves = 0;
  return {
    move() {
      const { socket, playerID, credentials } = seats[moves % SEATS];
      const action = { type: "MAKE_MOVE", payload: { type: "claim", args: [wayOf(moves)], playerID, credentials } };
      socket.emit("update", action, moves++, matchID, playerID);
      return arrivals.of(SEATS);
    },
    views: () => seats.map(({ state: { G } }) => ({ cells: Object.values(G.cells), hands: [G.hand] })),
  };
}
