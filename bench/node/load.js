// The load generator, the same for every server: node load.js PLAN.json
//
// Each room keeps one move in flight. It prints a line at each stage, and goes on once it has read one back.

import assert from "node:assert/strict";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { HAND, SEATS } from "./workload.js";

const OPENED_AT_ONCE = 5;
const LONGEST_STAGE_MS = 180_000;

const plan = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { openTable } = await import(`./clients/${plan.client}.js`);
const replies = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));
const bytesRead = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);

let latencies = [];
let played = 0;
let stopped = false;

const watchdog = setTimeout(() => assert.fail("A room has stopped moving."), LONGEST_STAGE_MS);

function reach(stage, figures = {}) {
  watchdog.refresh();
  console.log(JSON.stringify({ stage, ...figures }));
  return replies.next();
}

async function play(table, most = Number.POSITIVE_INFINITY) {
  for (let moves = 0; moves < most && !stopped && !table.over?.(); moves++) {
    if (plan.pause) await sleep(plan.pause * 2000 * Math.random());
    const sent = performance.now();
    await table.move();
    latencies.push(performance.now() - sent);
    played++;
  }
}

/** Every seat sees the same board, which has changed, and one hand that shares no card with another's. */
function check(views) {
  assert(views[0].cells.some((cell) => cell.gold));
  for (const view of views) assert.deepEqual(view.cells, views[0].cells);
  const cards = views.flatMap((view) => view.hands.flat());
  assert.deepEqual([cards.length, new Set(cards).size], [SEATS * HAND, SEATS * HAND]);
}

// A first room pays for what is loaded or compiled on first use.
await play(await openTable(plan.url, { script: plan.rehearsal }), plan.rehearsal ? undefined : 20);
await reach("idle");

const tables = [];
while (tables.length < plan.rooms) {
  const numbers = Array.from(
    { length: Math.min(OPENED_AT_ONCE, plan.rooms - tables.length) },
    (_, n) => tables.length + n,
  );
  const opening = numbers.map((n) =>
    openTable(plan.url, { checked: n === 0 && !plan.scripts, script: plan.scripts?.[n] }),
  );
  tables.push(...(await Promise.all(opening)));
}
await reach("connected");

let playing;
if (!plan.scripts) {
  playing = Promise.all(tables.map((table) => play(table)));
  await sleep(plan.warm_up * 1000);
}
await reach("begun");
latencies = [];
const [begun, bytesBefore] = [performance.now(), bytesRead()];
await (plan.scripts ? Promise.all(tables.map((table) => play(table))) : sleep(plan.seconds * 1000));
const measured = [...latencies];
await reach("ended", {
  moves: measured.length,
  seconds: (performance.now() - begun) / 1000,
  bytes: bytesRead() - bytesBefore,
});

stopped = true;
await playing;
if (!plan.scripts) check(tables[0].views());
measured.sort((one, other) => one - other);
const percentile = (share) => measured[Math.floor(share * (measured.length - 1))];
await reach("checked", { played, p50: percentile(0.5), p99: percentile(0.99) });
process.exit();
