// What the clients of every server share.

/** Counts down the seats that have yet to be shown a move. */
export class Arrivals {
  #missing = 0;
  #done = () => {};

  /** Resolves once `arrived` has been called `count` times. */
  of(count) {
    this.#missing = count;
    return new Promise((resolve) => {
      this.#done = resolve;
    });
  }

  arrived() {
    if (--this.#missing === 0) this.#done();
  }
}

export async function request(method, url, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${url}: ${response.status} ${await response.text()}`);
  return response.json();
}
