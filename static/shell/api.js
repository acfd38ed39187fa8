/** Calls to the REST API. Addresses are relative, so that a path prefix works. */

export class Problem extends Error {
  /** @type {any} The whole problem document, if the server sent one. */
  answer;

  /**
   * @param {string} code
   * @param {string} detail
   * @param {import("./types.js").Message} [why] In the game's own words.
   */
  constructor(code, detail, why) {
    super(detail);
    this.code = code;
    this.why = why;
  }
}

/**
 * Call the API. A refusal, or no answer at all, throws a Problem.
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {{body?: unknown, token?: string, headers?: Record<string, string>}} [request]
 * @returns {Promise<any>}
 */
export async function call(method, path, { body, token, headers } = {}) {
  const request = new Request(`api/v1/${path}`, {
    method,
    body: body === undefined ? null : body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      ...(body === undefined ? {} : { "Content-Type": "application/json" }),
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      ...headers,
    },
  });
  const response = await fetch(request).catch(offline);
  const answer = await response.json().catch(() => null);
  if (response.ok && answer !== null) return answer;
  throw refusal(response, answer);
}

/** @type {(error: unknown) => never} */
function offline(error) {
  throw new Problem("offline", String(error));
}

/** @type {(response: Response, answer: any) => Problem} */
const refusal = ({ status }, answer) =>
  Object.assign(new Problem(answer?.code ?? "unavailable", answer?.detail ?? `HTTP ${status}`, answer?.reason), {
    answer,
  });

/**
 * Save an answer as a file, byte for byte, under the name that the server gives it.
 * @param {string} path
 */
export async function download(path) {
  const response = await fetch(`api/v1/${path}`).catch(offline);
  if (!response.ok) throw refusal(response, await response.json().catch(() => null));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(offline));
  const header = response.headers.get("Content-Disposition") ?? "";
  const encoded = header.match(/filename\*=UTF-8''([^;]+)/i)?.[1];
  link.download = encoded ? decodeURIComponent(encoded) : (header.match(/filename="([^"]+)"/)?.[1] ?? "");
  link.click();
}

/** @type {(path: string, token?: string) => Promise<any>} */
export const get = (path, token) => call("GET", path, { token });

/** @type {(path: string, body?: unknown) => Promise<any>} */
export const post = (path, body) => call("POST", path, { body });

/** @type {(path: string, body: unknown) => Promise<any>} */
export const put = (path, body) => call("PUT", path, { body });

/** An idempotency key. `crypto.randomUUID` would need HTTPS. */
export function newKey() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}
