// Four people, each with a token and a socket of their own in every room, on the public API.

import { randomUUID } from "node:crypto";
import { applyPatch } from "rfc6902";
import WebSocket from "ws";
import { SEATS, wayOf } from "../workload.js";
import { request } from "./table.js";

const people = [];

/** Plays the reference game for ever, or a `script` of a real one to its end. */
export async function openTable(url, { checked, script }) {
  const api = `${url}/api/v1`;
  const { game = "reference", options, seed } = script ?? {};
  while (people.length < SEATS) people.push(await request("POST", `${api}/players`, { name: `P${people.length}` }));
  const body = { game, seats: SEATS, options, seed, pace: "instant" };
  const { id, invite } = await request("POST", `${api}/rooms`, body, people[0].token);
  for (const [seat, { token }] of people.entries()) {
    await request("POST", `${api}/rooms/${id}/join`, { invite }, token);
    await request("PUT", `${api}/rooms/${id}/seats/${seat}`, { holder: "me" }, token);
  }
  const started = await request("POST", `${api}/rooms/${id}/start`, undefined, people[0].token);

  let awaited = { seq: started.seq, resolve() {} };
  const seats = people.map(({ token }) => {
    const seat = { socket: new WebSocket(`${api.replace("http", "ws")}/rooms/${id}/ws`), seq: -1, state: null };
    seat.socket.on("open", () => seat.socket.send(JSON.stringify({ type: "hello", token })));
    seat.socket.on("message", (text) => {
      const frame = JSON.parse(text);
      if (frame.type === "error") throw new Error(`${game}: ${frame.detail}`);
      if (frame.type === "state") seat.state = frame.state;
      else if (frame.type !== "patch") return;
      else if (checked) applyPatch(seat.state, frame.ops);
      seat.seq = frame.seq;
      if (seats.every(({ seq }) => seq >= awaited.seq)) awaited.resolve();
    });
    return seat;
  });
  const shown = (seq) =>
    new Promise((resolve) => {
      awaited = { seq, resolve };
      if (seats.every((seat) => seat.seq >= seq)) resolve();
    });
  await shown(started.seq);

  let moves = 0;
  const nextOfReference = () => {
    const seat = moves % SEATS;
    return { seat, prompt: `${seat}.claim.${started.seq + moves}`, choice: [wayOf(moves)] };
  };
  return {
    over: () => moves === script?.moves.length,
    move() {
      const { seat, prompt, choice, automatic } = script ? script.moves[moves] : nextOfReference();
      if (!automatic) seats[seat].socket.send(JSON.stringify({ type: "move", prompt, choice, key: randomUUID() }));
      return shown(started.seq + ++moves);
    },
    views: () =>
      seats.map(({ state: { view } }) => ({
        cells: view.cells,
        hands: Object.values(view.private).map((own) => own.hand),
      })),
  };
}
